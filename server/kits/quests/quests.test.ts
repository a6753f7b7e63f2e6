import { create, defineGame, flagsOf, hasFlag, setFlag } from "hearthwild";
import { basic } from "hearthwild/basic";
import { addGold, goldOf, trading } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { quests } from "./index.ts";

const PAY = "rewards: [{ call: reward, with: { gold: 5 } }]";
const world = (section: string) => `
area: t
start: yard
quests: { ${section} }
kinds:
  reeve: { is: human, name: the reeve, behaviors: { npc: {} }, events: [{ on: heard, call: reply, with: { keywords: rain, text: Soon. } }] }
  rat: { is: npc, name: a rat, behaviors: { combatant: { health: 1, armor: 0 } } }
  egg: { is: item, name: an egg }
  bag: { is: item, name: a bag, behaviors: { container: {}, lockable: {} } }
rooms:
  yard: { exits: { east: lane }, contents: [reeve, bag, { kind: rat, count: 2 }, { kind: egg, count: 3 }] }
  lane: {}
`;
const job = (steps: string, more = "") =>
  `job: { title: Odd Job, giver: reeve, hint: Ask., steps: [${steps}], ${PAY}, ${more} }`;
const [LANE, BACK] = [
  "{ name: lane, text: Go east., reach: lane }",
  "{ name: back, text: Report., talk: reeve }",
];

async function start(section: string) {
  const game = await startTestGame({
    game: defineGame({ name: "t", uses: [basic, trading, quests] }),
    yaml: world(section),
  });
  const ada = await game.join("Ada");
  const before = goldOf(ada.thing);
  const edit = (next: string) => game.restart({ yaml: world(next) });
  return { game, ada, edit, earned: () => goldOf(ada.thing) - before };
}
const paneOf = (player) => JSON.stringify(player.last("pane"));

test("steps count only in order, and pay once", async () => {
  const { ada, earned } = await start(job(`${LANE}, ${BACK}`));
  await ada.type("east", "west", "talk to reeve");
  expect(await ada.type("talk to reeve")).toBe("Next: Go east.");
  await ada.type("east", "west", "talk to reeve", "talk to reeve", "east", "west", "talk to reeve");
  expect(earned()).toBe(5);
  expect(await ada.type("quests done")).toBe("You have finished Odd Job.");
});

test("the quest with the latest news is listed first", async () => {
  const hunt =
    "hunt: { title: The Hunt, automatic: true, order: 9, steps: [{ name: rats, text: Rats., kill: rat, count: 2 }] }";
  const { game, ada } = await start(`${job(LANE)}, ${hunt}`);
  await ada.type("talk to reeve");
  expect(await ada.type("quests")).toMatch(/^Odd Job\n.*The Hunt/s);
  game.fixDice(0.9);
  await ada.type("kill rat");
  await game.tick(2);
  expect(await ada.type("quests")).toMatch(/^The Hunt\n.*Odd Job/s);
});

test("the pane follows each kill, is sent only when it changes, and again at login", async () => {
  const { game, ada } = await start(job("{ name: rats, text: Rats., kill: rat, count: 2 }"));
  game.fixDice(0.9);
  expect(paneOf(ada)).toContain("Ask.");
  expect(ada.last("room").contents.find(({ name }) => name === "the reeve").verbs).toContain(
    "talk",
  );
  await ada.type("talk to reeve", "kill rat");
  await game.tick(4);
  expect(paneOf(ada)).toContain("1 of 2");
  const panes = () => ada.events.filter(({ type }) => type === "pane").length;
  const sent = panes();
  await ada.type("east", "west", "get egg");
  expect(panes()).toBe(sent);

  const again = await game.join("Ada");
  expect(paneOf(again)).toContain("1 of 2");
  await again.type("kill rat");
  await game.tick(4);
  expect(again.last("pane")).toMatchObject({ remove: true });
});

test("what is brought is used up, but no more than is wanted, and not what is in it", async () => {
  const eggs = "{ name: eggs, text: Eggs., bring: egg, count: 2 }";
  const { ada, earned } = await start(job(`${eggs}, { name: bag, text: Bag., bring: bag }`));
  await ada.type("talk to reeve", "get all egg", "get bag");
  expect(await ada.type("give egg to reeve")).toMatch(/Odd Job: 1 of 2\.$/);
  await ada.type("put all egg in bag", "talk to reeve", "give bag to reeve");
  expect([earned(), ada.thing.children.map(({ name }) => name)]).toEqual([5, ["an egg"]]);
});

test("a step whose calls cannot all be made is not done, and takes nothing", async () => {
  const after =
    "[{ call: give, with: { kind: bag } }, { call: charge, with: { gold: 999, text: Too dear. } }]";
  const { ada, earned } = await start(job(`{ name: egg, text: E, bring: egg, after: ${after} }`));
  await ada.type("talk to reeve", "get egg");
  for (const line of ["give egg to reeve", "talk to reeve"])
    expect(await ada.type(line)).toContain("Too dear.");
  expect([earned(), ada.thing.children.map(({ name }) => name)]).toEqual([0, ["an egg"]]);
});

test("talking takes only what could be given, and nothing that is in a trade", async () => {
  const { game, ada, earned } = await start(job("{ name: eggs, text: E, bring: egg, count: 2 }"));
  const bob = await game.join("Bob");
  await ada.type("talk to reeve", "get egg", "get egg", "get bag", "put egg in bag", "trade bob");
  await bob.type("trade ada");
  await ada.type("trade add egg", "close bag");
  expect(await ada.type("talk to reeve")).toContain("closed");
  expect(await ada.type("open bag", "talk to reeve")).toContain("Odd Job: 1 of 2.");
  expect([earned(), ada.thing.children.map(({ name }) => name)]).toEqual([0, ["an egg", "a bag"]]);
});

test("a question that the giver has an answer to neither begins a quest nor ends one", async () => {
  const { ada, earned } = await start(job(BACK));
  expect(await ada.type("ask reeve about rain")).toMatch(/^[^\n]*Soon\."$/);
  await ada.type("ask reeve about work", "ask reeve about rain");
  expect(earned()).toBe(0);
  expect(await ada.type("talk to reeve")).toContain("Quest complete");
});

test("a kill is kept until its calls can be made, and the player is told why once", async () => {
  const after = "[{ call: charge, with: { gold: 999, text: Too dear. } }]";
  const { game, ada } = await start(job(`{ name: rat, text: R, kill: rat, after: ${after} }`));
  game.fixDice(0.9);
  const read = await ada.type("talk to reeve", "kill rat");
  await game.tick(4);
  const all = read + ada.read() + (await ada.type("east", "west"));
  expect(all.match(/Odd Job must wait\. Too dear\./g)).toHaveLength(1);
  await game.turn(() => addGold(ada.thing, 999));
  expect(await ada.type("east")).toContain("Quest complete");
});

test("a move or a find is enough to make a quest's `if` hold", async () => {
  const { ada } = await start(
    job(BACK, "automatic: true, if: { room: lane, actor: { carries: egg } }"),
  );
  expect(await ada.type("east", "west", "get egg")).not.toContain("New quest");
  expect(await ada.type("east")).toContain("New quest");
});

test("abandoning stops the count, and gives nothing twice", async () => {
  const { ada } = await start(job(LANE, "opening: [{ call: give, with: { kind: bag } }]"));
  await ada.type("talk to reeve", "quests abandon odd", "east", "west");
  expect(await ada.type("quests")).toContain("abandoned");
  expect(await ada.type("talk to reeve")).toBe("Taken up again: Odd Job.\nNext: Go east.");
  expect(await ada.type("quests resume odd")).toBe("You have not abandoned Odd Job.");
  expect(ada.thing.children).toHaveLength(1);
});

test("a whole title is shown, though it starts with a word for abandoning", async () => {
  const { ada } = await start(job(LANE).replace("Odd Job", "Leave the City"));
  await ada.type("talk to reeve");
  expect(await ada.type("quests leave the city", "quests")).not.toMatch(/abandoned/i);
  expect(await ada.type("quests leave city", "quests")).toMatch(/abandoned/i);
});

test("a repeatable quest starts afresh after its wait", async () => {
  const { game, ada, earned } = await start(job(LANE, "again: 20s"));
  const round = () => ada.type("talk to reeve", "east", "west");
  await round();
  await round();
  expect([earned(), await ada.type("quests")]).toEqual([5, "Later\nOdd Job: again in 1 minute."]);
  await game.tick(game.world.ticksIn(20_000) + 30);
  expect(paneOf(ada)).toContain("Ask.");
  await round();
  expect(earned()).toBe(10);
});

test("progress outlives changes to the steps, a rename, and the quest's absence", async () => {
  const { ada, edit, earned } = await start(job(`${LANE}, ${BACK}`));
  await ada.type("talk to reeve", "east", "west");
  await edit("");
  expect(await ada.type("quests")).toContain("no quests");
  const steps = `{ name: egg, text: An egg., carry: egg }, ${LANE}`;
  const renamed = (more = "") => job(steps, `id: job, ${more}`).replace("job:", "chore:");
  await edit(renamed());
  expect(await ada.type("get egg")).toContain("Quest complete");
  await edit(renamed("again: 1h"));
  expect([await ada.type("quests"), earned()]).toEqual(["To be had\nOdd Job: Ask.", 5]);
});

test("a quest waits for its `if`, and may then begin and end by itself", async () => {
  const next = `next: { title: Next, automatic: true, if: { actor: { flag: job/done } },
    steps: [{ name: a, text: A, flag: brave }], ${PAY} }`;
  const { game, ada, earned } = await start(`${job(LANE)}, ${next}`);
  await game.turn(() => setFlag(ada.thing, "brave"));
  expect(await ada.type("quests next")).toContain("no such quest");
  expect(await ada.type("talk to reeve", "east")).toMatch(/Odd Job\.\nNew quest: Next/);
  expect(earned()).toBe(10);
});

test("an early quest counts what is done before it is begun", async () => {
  const { ada, earned } = await start(job(`${LANE}, ${BACK}`, "early: true"));
  expect(await ada.type("east", "west")).not.toContain("Next");
  await ada.type("talk to reeve");
  expect(earned()).toBe(5);
});

test("a quest that undoes its own flags does not hang the turn", async () => {
  const undo = "{ call: set_flag, with: { who: actor, clear: [loop/done, loop/a] } }";
  const steps = "[{ name: a, text: A, reach: lane }]";
  const { ada } = await start(
    `loop: { title: Loop, automatic: true, steps: ${steps}, rewards: [${undo}] }`,
  );
  expect(await ada.type("east")).toContain("Quest complete");
});

test("it works without rpg, and a draft's quest stays in the draft", async () => {
  const quest = (key: string) =>
    `quests: { ${key}: { title: T, automatic: true, steps: [{ name: a, text: A, carry: item }] } }`;
  const yaml = {
    "a.yaml": `{ area: a, start: r, rooms: { r: {} }, ${quest("open")} }`,
    "b.yaml": `{ area: b, draft: true, rooms: { r: {} }, ${quest("secret")} }`,
  };
  const game = await startTestGame({
    game: defineGame({ name: "t", world: "unused", uses: [quests] }),
    yaml,
  });
  const ada = await game.join("Ada", { role: "admin" });
  expect(flagsOf(ada.thing)).toEqual(["open/begun"]);
  await game.turn(() => create("item", ada.thing));
  expect(await ada.type("@goto b/r")).toContain("Quest complete");
  await ada.type("@goto a/r");
  expect([hasFlag(ada.thing, "open/done"), hasFlag(ada.thing, "secret/done")]).toEqual([
    true,
    false,
  ]);
});

test("two areas cannot have quests that would share their progress", async () => {
  const { game } = await start(job(LANE));
  const yaml = (id: string) => ({
    "world.yaml": world(job(LANE)),
    "u.yaml": `{ area: u, quests: { job: { title: U, steps: [{ name: a, text: A }], ${id} } } }`,
  });
  await game.restart({ yaml: yaml("id: other") });
  await expect(game.restart({ yaml: yaml("") })).rejects.toThrow('both known as "job"');
});

test.each([
  [`${LANE}, ${LANE}`, 'The name "lane" is taken'],
  ["{ name: done, text: A }", 'The name "done" is taken'],
  ["{ name: a, text: A, kill: rat, talk: rat }", "has both `talk` and `kill`"],
  ["{ name: a, text: A, if: { chance: 5 } }", "no deed to roll it for"],
  ["{ name: a, text: A, on: examine }", 'Did you mean "examined"'],
  ["{ name: a, text: A, after: [{ call: giv }] }", 'Did you mean "give"'],
  ["{ name: a, text: A, after: [{ call: give, with: { kind: eg } }] }", 'no kind "eg"'],
])("the steps %s are refused", async (steps, fault) => {
  await expect(start(job(steps))).rejects.toThrow(fault);
});
