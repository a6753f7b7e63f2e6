// Fails if an import in the current folder's source breaks a rule of import-rules.js, or closes a cycle of folders.
import { cruise } from "dependency-cruiser";
import { importsInCycles } from "./folder-cycles.js";
import { FORBIDDEN, TEST_CODE } from "./import-rules.js";

// dependency-cruiser cannot use TypeScript 7, and has swc read everything but the page's JSX.
const FOLDERS_BY_PARSER = {
  swc: ["server", "shared", "games", "migrations", "load-tests", "e2e", "scripts"],
  acorn: ["client"],
};

for (const [parser, folders] of Object.entries(FOLDERS_BY_PARSER)) {
  const { output } = await cruise(folders, {
    parser,
    validate: true,
    ruleSet: { forbidden: FORBIDDEN },
    doNotFollow: `node_modules|${TEST_CODE}`,
  });
  const faults = [
    ...output.summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
    ...importsInCycles(output.modules).map(
      ({ file, target }) => `folder-cycle: ${file} → ${target}`,
    ),
  ];
  console.log(faults.join("\n") || `Checked ${folders.join(", ")}.`);
  if (faults.length > 0) process.exitCode = 1;
}
