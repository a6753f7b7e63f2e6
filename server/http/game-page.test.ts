import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import Fastify from "fastify";
import { defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../hosting/package/package-info.ts";
import { pageContentOf } from "../hosting/page/page-content.ts";
import { yard } from "../test-support/scenes.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { gamePage } from "./game-page.ts";

async function folderOf(files: Record<string, string>) {
  const dir = await temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, name)), { recursive: true });
    await writeFile(join(dir, name), text);
  }
  return dir;
}

/** The page of a game, mounted under a prefix. */
async function serve(definition: object) {
  const game = defineGame({ name: "port", world: "unused", ...definition });
  const { world } = await startTestGame({ game, yaml: yard("") });
  const app = Fastify();
  onTestFinished(() => app.close());
  const content = pageContentOf(world, game.title);
  await app.register(gamePage, { prefix: "/mud", content, pageDir: join(PACKAGE_ROOT, "client") });
  const get = (address: string, from = "") =>
    app.inject(new URL(address, new URL(from, "http://game/mud/")).pathname);
  const links = async () =>
    [...(await get("")).body.matchAll(/href="([^"]+)" data-game/g)].map(([, href]) => href);
  const sheets = async () => Promise.all((await links()).map(async (to) => (await get(to)).body));
  return { get, links, sheets };
}

test("stylesheets are linked in the order of their modules, by URL or by path", async () => {
  const dir = await folderOf({ "a.css": "a{}", "b/a.css": "b{}" });
  const used = { stylesheet: join(dir, "a.css") };
  const { sheets } = await serve({ uses: [used], stylesheet: pathToFileURL(join(dir, "b/a.css")) });
  expect(await sheets()).toEqual(["a{}", "b{}"]);
});

test("what a stylesheet names is served, and nothing else beside it", async () => {
  const kept = `/* url(no.png) */ a{content:"url(no.png)";mask:url(#m),url(/game/x),url("data:image/png;base64,")}`;
  const dir = await folderOf({
    "look/style.css": `@import "more.css"; b{src:URL( '../my font.woff2?v=1#x' )}${kept}`,
    "look/more.css": "i{background:url(100%.png)}",
    "look/100%.png": "a picture",
    "my font.woff2": "a font",
    "look/game.ts": "secret",
  });
  const { get, links } = await serve({ stylesheet: join(dir, "look/style.css") });
  const [link] = await links();
  const named = (css: string) => [...css.matchAll(/url\("(\w{16}-.*?)"\)/g)].map(([, to]) => to);
  const { body } = await get(link);
  expect(body).toContain(kept);
  const [more, font] = await Promise.all(named(body).map((to) => get(to, link)));
  expect([font.body, font.headers["content-type"]]).toEqual(["a font", "font/woff2"]);
  expect((await get(named(more.body)[0], link)).body).toBe("a picture");
  for (const name of ["game.ts", "..%2Flook%2Fgame.ts", "more.css"])
    expect((await get(name, link)).statusCode).toBe(404);
});

test("an edit shows on the next load, and a broken one leaves the last good look", async () => {
  const stylesheet = join(await folderOf({ "a.css": "a{}" }), "a.css");
  const { links, sheets } = await serve({ stylesheet });
  const before = await links();
  await writeFile(stylesheet, "edited{}");
  expect([await sheets(), await links()]).toEqual([
    ["edited{}"],
    expect.not.arrayContaining(before),
  ]);
  await rm(stylesheet);
  expect(await sheets()).toEqual(["edited{}"]);
  await writeFile(stylesheet, "back{}");
  expect(await sheets()).toEqual(["back{}"]);
});

test.each([
  ["none.css", "", /none\.css cannot be read.*new URL\("style\.css", import\.meta\.url\)/],
  ["a.scss", "", /must name one \.css file/],
  ["a.css", "a{src:url(none.woff2)}", /a\.css names .*none\.woff2, which cannot be read/],
  ["a.css", "a{src:url(game.ts)}", /may name only \.css \.woff2/],
  ["a.css", '@import "https://fonts.example/a.css";', /security policy.*beside the stylesheet/],
  ["a.css", "@import url(a.css);", /in a circle/],
])("the stylesheet %s with %j stops the start", async (name, css, message) => {
  const stylesheet = join(await folderOf({ "a.css": css, "game.ts": "" }), name);
  await expect(serve({ uses: [{ stylesheet }] })).rejects.toMatchObject({
    code: "STYLESHEET",
    message: expect.stringMatching(message),
  });
});

test.each([[["a.css"]], [7], [new URL("https://example.org/a.css")], [":root { --ink: red }"]])(
  "%j is no stylesheet",
  (stylesheet) => expect(serve({ stylesheet })).rejects.toThrow("must name one .css file"),
);

test("a game's words are in the page, and stay text there", async () => {
  const sly = "</script></title></noscript><b>$& $'";
  const { get } = await serve({
    title: sly,
    messages: { "page.needsScript": "Sin '<'b> $&" },
    language: { locale: "es", verbs: { get: ["coger"] } },
  });
  const { body } = await get("");
  expect(body).toContain('<html lang="es"');
  expect(body).toContain("<noscript>Sin &#60;b&#62; $&#38;</noscript>");
  expect(body).not.toContain("<b>");
  const words = JSON.parse(/application\/json[^>]*>(.*?)<\/script>/.exec(body)[1]);
  expect(words).toMatchObject({ title: sly, texts: { "verb.get": ["coger"] } });
});
