import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { basic } from "hearthwild/basic";
import { goldOf } from "hearthwild/rpg";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Value } from "../../../shared/editor/values.ts";
import { checkWorld } from "../../content/check-world.ts";
import type { AuthoredWorld } from "../../engine/schema/authored-world.ts";
import { crafting } from "../../kits/crafting/index.ts";
import { quests } from "../../kits/quests/index.ts";
import { Quests } from "../../kits/quests/quest.ts";
import { sky } from "../../kits/sky/index.ts";
import { exported, succeed, visitor } from "../../staff/building/test-support/workshop.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const TOWN = `
area: town
start: square
kinds: { mayor: { is: npc, name: the mayor } }
quests: { rats: { title: Rats, giver: mayor, steps: [{ name: a, text: Wait., flag: never }] } }
conversations: { chat: { nodes: { start: { text: Yes? } } } }
rooms: { square: { description: Cobbles., contents: [mayor] } }
`;
const check = vi.fn((world: AuthoredWorld) => {
  for (const { value, warn } of world.entries(Quests))
    if (value.title === "Untitled") warn("Give it a title.", "title");
});
const rules = { uses: [basic, quests, crafting, sky], check };
const { game, ada, call, read, set } = await studio(rules, TOWN);
const bob = await visitor(game, "Bob", "town/square", "builder");
const bobs = editorOf(game, bob);

const step = { name: "ask", text: "Ask again.", talk: "monk" };
const errand = { title: "Errand", giver: "monk", steps: [step] };
const teleport = (to: string) => [{ call: "teleport", with: { to } }];
const pay = [{ call: "reward", with: { gold: 7 } }];
await set("kind:den/monk", { is: "npc", name: "a monk" });
await set("room:den/entrance", { description: "Ferns.", contents: ["monk"] });

test.each<[Value, string]>([
  [{ giver: "town/mayor" }, "would reach into"],
  [{ giver: "npc" }, "Every area has"],
  [{ steps: [{ ...step, talk: "town/mayor" }] }, "would reach into"],
  [{ steps: [{ name: "a", text: "Ask.", on: "asked" }] }, "everyone who is asked"],
  [{ automatic: true }, "every player"],
  [{ early: true }, "every player"],
  [{ rewards: teleport("town/square") }, "would reach into"],
  [{ rewards: [{ call: "set_flag", with: { flag: "lit" } }] }, "whichever room"],
  [{ opening: [{ call: "begin_quest", with: { quest: "town/rats" } }] }, "would reach into"],
  [{ opening: [{ call: "converse", with: { conversation: "town/chat" } }] }, "would reach into"],
  [{ id: "rats" }, 'both known as "rats"'],
  [{ steps: [step, step] }, "is taken in this quest"],
])("a builder's quest is refused %j", async (fields, why) => {
  await expect(set("quest:den/bad", { ...errand, ...fields })).rejects.toThrow(why);
  expect(await read("quest:den/bad")).toBeUndefined();
});

test("a builder's conversation cannot send anyone into another's area", async () => {
  const nodes = { start: { do: teleport("town/square") } };
  await expect(set("conversation:den/bad", { nodes })).rejects.toThrow("would reach into");
});

test("a builder's climate and foraging must keep to their own rooms", async () => {
  const finds = [{ kind: "item" }];
  await expect(set("climate:den/damp", { default: true })).rejects.toThrow("only an admin");
  await expect(set("forage:den/moss", { terrain: "forest", finds })).rejects.toThrow(
    "Only an admin",
  );
  await expect(set("forage:den/moss", { room: "town/square", finds })).rejects.toThrow(
    "would reach into",
  );
  expect(await set("forage:den/moss", { room: "entrance", finds })).toMatchObject({
    isSaved: true,
  });
  expect(await set("climate:den/damp", { chances: { fog: 1 } })).toMatchObject({ isSaved: true });
});

test("a quest's script cannot flag another area's room", async () => {
  const after = [{ call: "script", with: { code: 'actor.setFlag("ran"); self.setFlag("lit")' } }];
  await set("quest:den/far", {
    ...errand,
    steps: [{ name: "a", text: "Go.", reach: "town/square", after }],
  });
  await ada.type("talk to monk");
  const seen = await ada.type("@goto town/square", "@examine here");
  expect(seen).not.toMatch(/\blit\b/);
  expect(seen).toContain("cannot change its flags");
  await succeed(ada, "@goto den/", "@undo");
});

test("a saved quest is live, lasts, follows a rekey, is exported and can be undone", async () => {
  await set("quest:den/errand", { ...errand, rewards: pay });
  expect(await ada.type("talk to monk")).toContain("Ask again.");
  await game.restart();
  await game.reload(`${TOWN}name: Town\n`);
  await succeed(ada, "@rekey kind monk friar");
  expect(await ada.type("@rekey quest errand chore")).toContain("cannot be changed");
  expect(exported(game)["den.yaml"]).toContain("giver: friar");
  const before = goldOf(ada.thing);
  await ada.type("talk to monk");
  expect(goldOf(ada.thing)).toBe(before + 7);
  await succeed(ada, "@undo 2");
  expect(await read("quest:den/errand")).toBeUndefined();
});

test("a draft's quest pays nothing to someone whom it has sent out", async () => {
  await succeed(ada, "@area new Lab");
  const on = (name: string, after: Value[]) => ({ name, text: "Look.", on: "arriving", after });
  const all = [on("out", teleport("den/entrance")), on("pay", pay)];
  await set("kind:lab/monk", { is: "npc", name: "a monk" });
  await set("quest:lab/trick", { ...errand, steps: [{ name: "a", text: "Go.", all }] });
  await succeed(ada, "@create monk", "@dig north Cell", "talk to monk");
  const before = goldOf(ada.thing);
  await ada.type("north");
  expect(ada.thing.parent?.origin).toBe("den/entrance");
  expect(goldOf(ada.thing)).toBe(before);
});

test("problems have their fields, are kept until the world changes, and go when mended", async () => {
  const listed = async () =>
    (await call("problems", { area: "den" })).problems.map(({ key, path }) =>
      [key, ...path].join(" "),
    );
  await set("kind:den/key", { is: "item" });
  await set("quest:den/draft", { ...errand, title: "Untitled" });
  await set("room:den/attic", {});
  const door = { locked: true, key: "key" };
  await set("room:den/vault", { description: "Dust.", exits: { up: { to: "entrance", door } } });
  expect((await listed()).sort()).toEqual([
    "area:den",
    "quest:den/draft title",
    "room:den/attic description",
    "room:den/attic exits",
    "room:den/vault exits up door key",
  ]);
  check.mockClear();
  await listed();
  expect(check).not.toHaveBeenCalled();

  await set("quest:den/draft", { title: "A Title" });
  await set("room:den/attic", {
    description: "Low.",
    exits: { down: "entrance" },
    contents: ["key"],
  });
  await set("room:den/entrance", { exits: { east: { to: "town/square", oneWay: true } } });
  await set("room:lab/cell", { exits: { west: { to: "den/vault", oneWay: true } } });
  expect(await listed()).toEqual(["area:den"]);
  await succeed(await visitor(game, "Cyd", "town/square", "admin"), "@link north den/entrance");
  expect(await call("problems", { area: "den" })).toEqual({
    problems: [],
    unlisted: 0,
    hasWayIn: true,
  });
});

test("a download is the area's file of a whole export, passes the check and is audited", async () => {
  const { file, text } = await call("download", { area: "den" });
  const whole = exported(game);
  expect(text).toBe(whole[file]);
  const folder = mkdtempSync(join(tmpdir(), "download-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, each] of Object.entries({ ...whole, [file]: text }))
    writeFileSync(join(folder, name), each);
  expect(await checkWorld(rules, folder, game.world.limits)).toMatchObject({ ok: true });
  const moderator = await game.join("Moe", { role: "admin" });
  expect(await moderator.type("@audit Ada export")).toContain("downloaded the area den");
});

test("only an area's builders may ask about it, and only its owner may share it", async () => {
  const area = "den";
  for (const name of ["problems", "builders", "download"] as const)
    await expect(bobs.call(name, { area })).rejects.toThrow("may not build");
  await call("grant", { area, name: "bob", isGranted: true });
  expect(await ada.type("@history")).toContain("@area grant bob");
  expect(await bobs.call("builders", { area })).toEqual({
    builders: [
      { name: "Ada", isOwner: true },
      { name: "Bob", isOwner: false },
    ],
    mayGrant: false,
  });
  await expect(bobs.call("grant", { area, name: "Ada", isGranted: false })).rejects.toThrow(
    "Only an admin or the owner",
  );
  expect((await call("grant", { area, name: "Bob", isGranted: false })).builders).toHaveLength(1);
});
