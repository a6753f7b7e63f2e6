import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportsOf, GAME_ENTRY_POINTS, reportOn } from "./test-support/exports.ts";

/** What the reference calls an instance of each type whose members it lists. */
const RECEIVERS: Record<string, string> = {
  search: "Search",
  world: "World",
  thing: "Thing",
  self: "Behavior",
  context: "CommandContext",
  game: "TestGame",
  player: "TestPlayer",
  server: "GameServer",
};

const read = (page: string) => readFileSync(new URL(page, import.meta.url), "utf8");
const spansIn = (markdown: string) => [...markdown.matchAll(/`([^`]+)`/g)].map(([, span]) => span);

/** All that stands in a table's first or third column, and elsewhere each call and each capitalized name. */
function namesIn(markdown: string): string[] {
  const cells = markdown.match(/^\|.*/gm)?.flatMap((row) => {
    const [, first, , third = ""] = row.split("|");
    return [first, third];
  });
  const elsewhere = spansIn(markdown).filter((span) => /^([A-Z]\w*$|[\w.]+\()/.test(span));
  return [...spansIn(cells?.join(" ") ?? ""), ...elsewhere].map((span) => span.split("(")[0]);
}

function isMember(name: string): boolean {
  const [receiver, member] = name.split(".");
  const declaration = new RegExp(`^export \\w+ ${RECEIVERS[receiver]}\\b[^]*?^}`, "m");
  const [body = ""] =
    declaration.exec([...GAME_ENTRY_POINTS, "server"].map(reportOn).join("\n")) ?? [];
  return new RegExp(`^ {4}(readonly |get )?${member}[(<:?]`, "m").test(body);
}

test.each([
  { page: "api.md", heading: "# API reference", entryPoints: GAME_ENTRY_POINTS },
  { page: "protocol.md", heading: "## In TypeScript", entryPoints: ["protocol"] },
  { page: "embedding.md", heading: "## Reference", entryPoints: ["server"] },
])(
  "$page names each export of $entryPoints, and nothing else",
  ({ page, heading, entryPoints }) => {
    const named = namesIn(read(page).split(heading)[1]);
    const exported = entryPoints.flatMap(exportsOf);
    expect({
      notInThePage: exported.filter((name) => !named.includes(name)),
      notExported: named.filter((name) => !exported.includes(name) && !isMember(name)),
    }).toEqual({ notInThePage: [], notExported: [] });
  },
);

test("the page on importing names each export of hearthwild/circle", () => {
  const named = spansIn(read("importing.md").replace(/^```.*?^```$/gms, "")).map(
    (span) => span.split("(")[0],
  );
  expect(exportsOf("circle")).toContain("circle");
  expect(exportsOf("circle").filter((name) => !named.includes(name))).toEqual([]);
});

test("the kits' pages name each export of hearthwild/kits", () => {
  const pages = readdirSync(new URL("kits", import.meta.url)).map((page) => read(`kits/${page}`));
  const prose = pages.join("\n").replace(/^```.*?^```$/gms, "");
  const named = spansIn(prose).map((span) => span.split("(")[0]);
  expect(exportsOf("kits")).toContain("socials");
  expect(exportsOf("kits").filter((name) => !named.includes(name))).toEqual([]);
});
