import { cp, mkdir, readFile, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ROOT, readJson } from "../run.js";

const linesOf = async (file: string) =>
  (await readFile(join(ROOT, file), "utf8")).split("\n").filter((line) => /^[^#]/.test(line));

/** Which of these paths Docker sends to a build. The last rule that fits a path, or a folder above it, decides. */
export async function inBuildContext(paths: readonly string[]) {
  const rules = (await linesOf(".dockerignore")).map((line) => {
    const glob = line.replace(/^!/, "").replaceAll(".", "\\.");
    const source = glob.replace(/\*\*\/|\*/g, (stars) => (stars === "*" ? "[^/]*" : "(.*/)?"));
    return { keeps: line.startsWith("!"), pattern: new RegExp(`^${source}(/|$)`) };
  });
  return paths.filter((path) => rules.findLast(({ pattern }) => pattern.test(path))?.keeps ?? true);
}

/** Follows the Dockerfile's last stage under `root`, with this checkout for the stage before. @returns its command and variables. */
export async function layOutImage(root: string) {
  const lines = await linesOf("Dockerfile");
  const env: Record<string, string> = {};
  const within = (text: string) => text.replace(/^\//, `${root}/`);
  let [workDir, entrypoint] = [root, [] as string[]];
  for (const line of lines.slice(lines.findLastIndex((text) => text.startsWith("FROM")))) {
    const [instruction, ...words] = line.split(" ");
    if (instruction === "WORKDIR") workDir = within(words[0]);
    if (instruction === "ENTRYPOINT") entrypoint = JSON.parse(words.join(" ")).map(within);
    if (instruction === "ENV")
      for (const [name, value] of words.map((word) => word.split("="))) env[name] = within(value);
    if (instruction === "COPY") {
      const name = words[1].replace("/app/", "");
      if (name === "node_modules") await linkDependencies(workDir);
      else
        await cp(join(ROOT, name), join(workDir, words[2].replace(/\/$/, `/${name}`)), {
          recursive: true,
        });
    }
  }
  return { entrypoint, env };
}

/** As after `npm ci --omit=dev`. */
async function linkDependencies(workDir: string) {
  for (const name of Object.keys(readJson("package.json").dependencies)) {
    const link = join(workDir, "node_modules", name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(join(ROOT, "node_modules", name), link);
  }
}
