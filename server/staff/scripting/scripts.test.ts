import type { Module } from "hearthwild";
import { basic } from "hearthwild/basic";
import { startTestGame, type TestPlayer } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { blocksIn, expectTranscript } from "../../../docs/test-support/blocks.ts";
import { varsByArea } from "../../features/vars/vars.ts";
import { named, namesIn, scene, theOne, yard } from "../../test-support/scenes.ts";
import { examplesIn } from "../building/test-support/help-examples.ts";
import { exported, refusal, succeed, visitor } from "../building/test-support/workshop.ts";
import { manorWith, startManor } from "../rollback/test-support/manor.ts";
import { scriptsHelp } from "./help-topic.ts";

const on = (event: string, code: string) =>
  `{ on: ${event}, call: script, with: { code: ${JSON.stringify(code)} } }`;
const thing = (name: string, ...events: string[]) =>
  `{ kind: item, name: a ${name}, events: [${events}] }`;
const varsOn = (player: TestPlayer) => varsByArea(player.thing);

/** The builder Bea in her own open area, with a wand. The player Ada is in the yard of another. */
async function den(module: Module = {}) {
  const { game, ada } = await scene(yard("{ kind: item, name: a cup }"), module);
  const bea = await game.join("Bea", { role: "builder" });
  await succeed(bea, "@area new Den", "@area open", "@kind wand item a wand", "@create wand");
  const tries = async (code: string) => {
    await bea.type("@unbind kind den/wand used");
    await succeed(bea, `@bind kind den/wand used script ${code}`);
    return bea.type("use wand");
  };
  return { game, ada, bea, tries };
}

test("the page's examples play as it shows, and so do those of the help", async () => {
  const game = await startTestGame({ game: basic, yaml: blocksIn("scripts.md", "yaml")[0] });
  const [playing = "", building = ""] = blocksIn("scripts.md", "text");
  const ada = await game.join("Ada", { role: "admin" });
  await expectTranscript(ada, playing);
  await expectTranscript(ada, building);
  await game.tick(2);
  await game.restart();
  ada.read();
  await game.tick(10);
  expect(ada.read().match(/An echo/g)).toHaveLength(2);
  expect(await succeed(ada, "up", ...examplesIn(scriptsHelp.text))).toContain("Ring 1!");
  const paid = `call("reward", {gold: 7}); call("harm", {damage: "1"}); return call("charge", {gold: 1e6})`;
  await succeed(ada, `@bind bell examined script ${paid}`);
  expect(await ada.type("look bell")).toMatch(/receive 7 gold.*lose 1 health.*costs/s);
});

test("vars keep deep changes, also those of a script that was set off meanwhile", async () => {
  const first = `const list = (room.vars.list ??= []); list.push(1); self.say("hi"); list.push(2);
    actor.tell(JSON.stringify(room.vars))`;
  const echo = on("heard", "room.vars.heard = words + room.vars.list.length");
  const { game, ada } = await scene(
    yard([thing("horn", on("used", first)), thing("ear", echo)].join()),
  );
  expect(await ada.type("use horn")).toContain('{"list":[1,2],"heard":"hi1"}');
  await game.restart();
  expect(await ada.type("use horn")).toContain('{"heard":"hi3","list":[1,2,1,2]}');
});

test("what a script returns ends the chain, or says that it did not apply", async () => {
  const also = ", also: [{ call: show, with: { text: Also. } }] }";
  const chain = ["return false", "", "return true", "actor.tell('Never.')"];
  const events = chain.map((code, at) => on("used", code).replace(/}$/, at < 2 ? also : "}"));
  const { ada } = await scene(yard(thing("horn", ...events)));
  expect(await ada.type("use horn")).toBe("Also.");
});

test("a syntax error is reported at its line of the file", async () => {
  const { game } = await scene(yard(""));
  const events = "    events:\n      - on: heard\n        call: script\n        with:\n";
  const broken = `${yard("")}${events}          code: |\n            let a;\n\n            let a;\n`;
  expect(await game.reload(broken).catch(String)).toMatch(/world\.yaml:15:13: .*its line 3/);
});

describe("faults", () => {
  test("a script that fails is taken back, and only its builders are told the line", async () => {
    const { game, ada, bea } = await den();
    const eve = await game.join("Eve", { role: "builder" });
    const lines = ["self.vars.n = 1; actor.tell('Lost.');", "", "while (true) {}", "."];
    await succeed(bea, "@script wand used write", ...lines);
    await game.turn(() => ada.thing.placeIn(bea.thing.parent ?? ada.thing));
    expect(await ada.type("use wand")).not.toMatch(/Lost|line/);
    expect(varsByArea(theOne(game, "a wand"))).toEqual({});
    expect(bea.read()).toContain("failed at line 3. It took too many steps.");
    expect(eve.read()).not.toContain("failed");
    expect(await bea.type("@examine wand")).toMatch(/Last fault: .* line 3/);
  });

  test("floods, odd vars and tampering cost one run", async () => {
    const { tries } = await den();
    for (const [code, cause] of [
      ["for (;;) try { room.tell('a') } catch {}", "100 actions"],
      ["room.tell('a'.repeat(3e4))", "20,000 characters"],
      ["self.vars.a = 'a'.repeat(2e4)", "16,000 characters"],
      ["self.vars.a = actor", "cannot hold a Thing"],
      ["for (let i = 0; i < 20; i++) self.vars.a = [self.vars.a]", "16 deep"],
      ["after(NaN)", "seconds will not do"],
      ["cancel()", "about to happen"],
      ["call('give', { kind: 'wend' })", 'Did you mean "wand"'],
      ["call('script', { code: '' })", 'no handler "script"'],
      ["Array.prototype.toJSON = () => [{ toString: 1 }, 0]; self.id", "no such action"],
    ] as const)
      expect(await tries(code)).toContain(cause);
    expect(await tries("self.vars.a = '\\0\\ud800'; actor.tell('\\x1b[2JSound.')")).toBe("Sound.");
  });

  test("common slips are given their line and their cure", async () => {
    const slips = [
      ["setTimeout(() => {}, 5)", "at line 2.*call after"],
      ["(async () => { actor.tell('Half.'); null.x; })()", "at line 2.*no async"],
      ["self.vars.n++", "probably at line 2.*starts as undefined"],
      ["self.vars.a = self.vars", "at line [23].*holds itself"],
      ["throw 'up'", "probably at line 2. It threw: up"],
      ["console.log('async (a) Promise')", "a\\) Promise$"],
    ];
    const things = slips.map(([code], at) =>
      thing(`slip${at}`, on("used", `let a;\n${code};\nself.vars.z = 1;`)),
    );
    const { game } = await scene(
      yard([...things, thing("top", on("periodic", "actor.tell(1)"))].join()),
    );
    const boss = await game.join("Boss", { role: "admin" });
    for (const [at, [, told = ""]] of slips.entries())
      expect(await boss.type(`use slip${at}`)).toMatch(new RegExp(told));
    await game.tick();
    expect(boss.read()).toContain("no actor on this periodic");
  });

  test("a player loses nothing by it, and a broken guard lets them only go back", async () => {
    const broken = (event: string) => on(event, "null.x");
    const sale = `{ on: heard, call: give, with: { kind: gem }, also: [{ call: script, with: { code: null.y } }] }`;
    const { game, ada } = await scene(`area: t
start: yard
kinds: { gem: { is: item, name: a gem } }
rooms:
  yard: { name: Yard, exits: { north: gate }, contents: [{ kind: item, name: a cup }] }
  vault: { name: Vault }
  gate:
    name: Gate
    exits: { north: vault }
    contents:
      - { kind: npc, name: a guard, events: [${["leaving", "arriving", "item_offered"].map(broken)}] }
      - { kind: npc, name: a monk, events: [${broken("item_received")}, ${sale}] }`);
    const boss = await game.join("Boss", { role: "admin" });
    expect(await ada.type("get cup", "north", "say hello")).toMatch(/Gate.*You say, "hello"$/s);
    for (const line of ["give cup to guard", "give cup to monk", "north"])
      expect(await ada.type(line)).toContain("that was undone");
    expect([ada.thing.parent?.name, namesIn(ada.thing)]).toEqual(["Gate", ["a cup"]]);
    expect(boss.read().match(/failed at line 1/g)).toHaveLength(5);
    expect(await ada.type("south")).toContain("Yard");
  });

  test("broken periodic scripts get a share of each tick, and then rest", async () => {
    const broken = Array.from({ length: 12 }, (_, at) =>
      thing("top", on("periodic", `for (;;) ${at}`)),
    );
    const clock = thing("clock", on("periodic", "room.tell('Tick.')"));
    const { game } = await scene(yard([...broken, clock].join()));
    const boss = await game.join("Boss", { role: "admin" });
    await game.tick();
    expect(boss.read().match(/too many steps/g)).toHaveLength(4);
    await game.tick(4);
    expect(boss.read().match(/too many steps/g)).toHaveLength(8);
    await game.tick(2);
    expect(boss.read()).toBe("Tick.\nTick.");
  });

  test("a wait that the share has no room for is late, and ends once", async () => {
    const hog = on("heard", "if (label) for (;;); after(1)");
    const ring = on("heard", "if (label) room.tell('Dong.'); else after(1)");
    const { game, ada } = await scene(yard(thing("bell", ...Array(5).fill(hog), ring)));
    await ada.type("say go");
    await game.tick();
    expect(ada.read()).toBe("");
    await game.tick(10);
    expect(ada.read()).toBe("Dong.");
  });

  test("scripts that set each other off come to an end", async () => {
    const parrot = thing("parrot", on("heard", "self.say(words)"));
    const { game } = await scene(yard(Array(5).fill(parrot).join()));
    const boss = await game.join("Boss", { role: "admin" });
    expect(await boss.type("say hello")).toMatch(/You say.*set each other off/s);
  });
});

describe("rights", () => {
  test("carried elsewhere, a script keeps its own area's keys, vars and limits", async () => {
    const { game, ada, bea, tries } = await den({
      perception: { nameFor: (_viewer, each) => (each.name === "Ada" ? "a mask" : undefined) },
    });
    await bea.type("get wand");
    await game.turn(() => bea.thing.placeIn(game.room("t/yard")));
    await ada.type("get cup");
    const other = "const other = room.contents.find((each) => each.isPlayer && each !== actor);";
    const peek = "actor.tell([other.name, other.contents.length, other.carries('item')])";
    expect(await tries(other + peek)).toBe("a mask,0,false");
    await ada.type("drop cup");
    for (const [code, cause] of [
      ["actor.say('I yield')", "cannot speak or act for a player"],
      ["actor.call('say', { text: 'I yield' })", "only through self"],
      ["actor.moveTo('t/' + 'yard')", "would reach into"],
      ["call('spawn', { kind: 'wand', room: 't/yard' })", "would reach into"],
      [`${other} other.moveTo('entrance')`, "only on the actor"],
      [`${other} other.setFlag('cursed')`, "can flag only"],
      ["room.contents.find((each) => each.name === 'a cup').destroy()", "only self"],
      ["room.destroy()", "cannot do that"],
      [`{ code: "actor.moveTo('yard')", area: t }`, 'no room "yard"'],
    ] as const)
      expect(await tries(code)).toContain(cause);
    await tries(
      "actor.vars.mark = 1; actor.moveTo('entrance'); self.moveTo(actor); self.destroy()",
    );
    expect([bea.thing.area?.name, varsOn(bea)]).toEqual(["Den", { den: { mark: 1 } }]);
    expect(named(game, "a wand")).toEqual([]);
    await succeed(bea, "@rekey area lair");
    expect(varsOn(bea)).toEqual({ lair: { mark: 1 } });
  });

  test("a script reaches the areas that its typist could, and a builder cannot borrow that", async () => {
    const { game, bea } = await den();
    const boss = await game.join("Boss", { role: "admin" });
    const jump = "script actor.moveTo('t/yard')";
    await succeed(boss, `@bind kind den/wand used ${jump}`);
    await succeed(bea, "@rekey area lair", "@bind kind wand examined script log(1)");
    expect(await refusal(game, bea, `@bind here heard ${jump}`)).toContain("may not build");
    await succeed(bea, "@script kind wand used insert 1 = log(2);");
    expect(await bea.type("use wand")).toContain("would reach into");
    await succeed(bea, "@undo");
    await game.restart();
    expect(await bea.type("use wand")).toContain("Yard");
  });

  test("a script on a Thing with no placement keeps the area where it was typed", async () => {
    const { game, bea, tries } = await den();
    await succeed(bea, "@kind orb item an orb");
    await tries("call('give', { kind: 'orb' })");
    await succeed(bea, `@bind orb used script {code: "actor.vars.a = 1", area: t}`);
    await succeed(bea, "@bind orb examined script actor.moveTo('t/yard')");
    await game.turn(() => bea.thing.placeIn(game.room("t/yard")));
    expect(await bea.type("use orb", "look orb")).toContain("would reach into");
    expect(varsOn(bea)).toEqual({ den: { a: 1 } });
  });

  test("a script in the world files reaches other areas, and waits there for their load", async () => {
    const jump = "try { actor.moveTo('far/hut') } catch {} self.vars.n = (self.vars.n ?? 0) + 1";
    const yaml = {
      "t.yaml": yard(thing("ring", on("used", jump))),
      "far.yaml": "area: far\nrooms: { hut: { name: Hut } }",
    };
    const { game, ada } = await scene(yaml, {}, { areasOnDemand: true });
    expect(await ada.type("use ring")).toContain("Hut");
    expect(varsByArea(theOne(game, "a ring"))).toEqual({ t: { n: 1 } });
  });

  test("nothing leaves a draft", async () => {
    const { game, bea, tries } = await den();
    await succeed(bea, "@area new Porch", "@area open", "@goto den/", "@area draft");
    const gain = "actor.vars.rich = true; actor.setFlag('rich');";
    await tries(`${gain} actor.moveTo('porch/entrance'); ${gain} call('give', { kind: 'wand' })`);
    expect([bea.thing.area?.name, varsOn(bea), namesIn(bea.thing)]).toEqual(["Porch", {}, []]);
    expect(await bea.type("@examine me")).not.toContain("rich");
    expect(named(game, "a wand")).toHaveLength(1);
  });
});

test("a wait follows an edit, loses an actor who has gone, and ends with its script", async () => {
  const { game, bea, tries } = await den();
  const pam = await visitor(game, "Pam", "den/entrance");
  await tries("if (!label) after(3, 'mine')");
  await pam.type("use wand", "quit");
  await succeed(bea, "@script kind wand used line 1 = room.tell(label + ' ' + actor?.name)");
  await game.tick(4);
  expect(bea.read()).toBe("mine Bea\nmine undefined");

  await tries("if (label) room.tell('Late.'); else for (let i = 0; i < 60; i++) after(1)");
  expect(await bea.type("use wand")).toContain("100 waits");
  await succeed(bea, "@unbind kind wand used");
  await game.tick(2);
  expect(await bea.type("@examine wand")).not.toContain("Waits");
  expect(bea.events.map((event) => JSON.stringify(event)).join()).not.toContain('["Late."]');
});

test("a typed script is an edit like any other", async () => {
  const { game, ada, bea } = await den();
  const before = exported(game);
  await succeed(bea, "alias w wave", "@bind wand used script { let a = { b: 1 }; log(a); }");
  expect(await bea.type("use wand")).toBe('[a wand] {"b":1}');
  await succeed(bea, "@script wand used write", "log(1);", "  log(2);", " .");
  expect(exported(game)["den.yaml"]).toMatch(/code: \|-\n( +)log\(1\);\n\1 {2}log\(2\);\n/);
  expect(exported(game)["den.yaml"]?.match(/area:/g)).toHaveLength(1);
  expect(await refusal(game, bea, "@script wand used line 2 = log(")).toContain("line 2");
  expect(await refusal(game, bea, "@script room t/yard heard write")).toContain("may not build");
  await succeed(bea, "@undo 2");
  expect(exported(game)).toEqual(before);
  expect(await ada.type("@script wand used")).not.toContain("wand");
});

test("a wait that has paid since the backup does not pay again after a restore", async () => {
  const pay = `if (label) call("give", { kind: "ruby" }); else after(2, "pay");`;
  const yaml = manorWith("town.yaml", ["[ruby,", `[${thing("font", on("used", pay))},`]);
  const { game, ada, pam, backUp } = await startManor({}, { yaml });
  const rubies = () => pam.thing.children.filter((each) => each.is("town/ruby")).length;
  await pam.type("use font");
  await backUp();
  await game.tick(3);
  expect(rubies()).toBe(1);
  await ada.type("@restore area town from first confirm");
  await game.tick(5);
  expect(rubies()).toBe(1);
});

test("a player's vars are downloaded, restored without a second gift, and forgotten", async () => {
  const once = `actor.vars.asked = (actor.vars.asked ?? 0) + 1; self.vars[actor.id] = actor.name;
    if (!actor.vars.paid) actor.vars.paid = call("give", { kind: "ruby" });`;
  const yaml = manorWith("town.yaml", ["[ruby,", `[${thing("font", on("used", once))},`]);
  const { game, ada, pam, backUp } = await startManor({}, { yaml });
  await backUp();
  await pam.type("use font", "drop ruby", "use font", "account download");
  expect(JSON.parse(pam.last("download")?.json ?? "").characters[0].scriptVars).toEqual({
    town: { asked: 2, paid: true },
  });
  await ada.type("@restore Pam from first confirm");
  expect(varsOn(pam)).toEqual({ town: { asked: 1, paid: true } });
  await ada.type("@eraseaccount pam", "pam");
  await game.tick(3);
  expect(varsByArea(theOne(game, "a font"))).toEqual({});
});
