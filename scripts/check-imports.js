// Fails if an import in the current folder's source breaks a rule of import-rules.js.
import { cruise } from "dependency-cruiser";
import { FORBIDDEN, TEST_CODE } from "./import-rules.js";

// dependency-cruiser cannot use TypeScript 7, and has swc read everything but the page's JSX.
const FOLDERS_BY_PARSER = {
  swc: ["server", "shared", "games", "migrations", "load-tests"],
  acorn: ["client"],
};

for (const [parser, folders] of Object.entries(FOLDERS_BY_PARSER)) {
  const { output, exitCode } = await cruise(folders, {
    parser,
    validate: true,
    ruleSet: { forbidden: FORBIDDEN },
    doNotFollow: `node_modules|${TEST_CODE}`,
    outputType: "err",
  });
  console.log(output.trim());
  if (exitCode > 0) process.exitCode = 1;
}
