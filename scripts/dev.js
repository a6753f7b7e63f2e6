import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buildPage } from "./compile.js";
import { installIfNeeded } from "./install.js";
import { ROOT, tool } from "./run.js";

installIfNeeded();
if (!existsSync(join(ROOT, "dist", "client"))) buildPage();

// tsx restarts the server when a module that it imported changes. World files are not modules.
const [node, ...args] = tool(
  "tsx",
  ...["watch", "--clear-screen=false", "server/cli/main.ts", "start", "--watch"],
  ...process.argv.slice(2),
);
const server = spawn(node, args, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
server.on("exit", (code) => process.exit(code ?? 1));
process.on("exit", () => server.kill());
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill(signal));

let page;
let pageTarget;
for await (const line of createInterface(server.stdout)) {
  console.log(line);
  const [url] = /http:\/\/\S+:\d+/.exec(line) ?? [];
  if (!url || url === pageTarget) continue;
  pageTarget = url;
  await page?.close();
  page = await servePage(url);
  console.log(`The page that reloads as you edit client/ is at ${page.resolvedUrls.local[0]}`);
}

async function servePage(target) {
  const { createServer } = await import("vite");
  const vite = await createServer({
    root: join(ROOT, "client"),
    clearScreen: false,
    plugins: [{ name: "game", transformIndexHtml: (html, { path }) => dress(html, path, target) }],
    server: {
      proxy: {
        "/ws": { target, ws: true },
        "^/(styles/|game/|build/.|admin/[a-z]+(\\?|$))": target,
      },
    },
  });
  return vite.listen();
}

/** Copies the game's stylesheets and words from the server's own page. */
async function dress(html, path, target) {
  if (path !== "/index.html") return html;
  const served = await fetch(target).then(
    (response) => response.text(),
    () => "",
  );
  const tags = served.match(/<link [^>]*data-game>|<script type="application\/json".*<\/script>/g);
  // They go last, since Vite adds the page's own styles to the end of the head.
  return html.replace("</body>", () => `${tags?.join("\n") ?? ""}</body>`);
}
