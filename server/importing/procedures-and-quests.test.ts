import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Thing } from "hearthwild";
import { goldOf, hurt } from "hearthwild/rpg";
import { startTestGame } from "hearthwild/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { classic } from "../../games/classic/game.ts";
import { factOf } from "../circle/facts/facts.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { importCircle } from "./import-circle.ts";
import { fixturePath, imported } from "./test-support/fixtures.ts";

test("the table is filled from the MUD's own code", async () => {
  const folder = await temporaryFolder();
  const [source, destination] = [join(folder, "lib/world"), join(folder, "out")];
  await cp(fixturePath("tba"), source, { recursive: true });
  await mkdir(join(folder, "src"));
  const code = `ASSIGNMOB(3000, guild); ASSIGNMOB( 3000 , postmaster ); // ASSIGNMOB(3001, fido);
    /* ASSIGNOBJ(3001, bank);
    */ ASSIGNOBJ(3002, gen_board); ASSIGNROOM(3001, lottery);
    #if 0
    ASSIGNROOM(3002, dump);
    #endif`;
  await writeFile(join(folder, "src/spec_assign.c"), code);
  await writeFile(join(folder, "src/boards.c"), '{3002, 0, LVL_GOD, LVL_IMPL, LIB_ETC "b", 0},');
  const ledger = await importCircle({
    source,
    destination,
    encoding: "utf-8",
    stage: (_title, _files, work) => work(() => undefined),
  });
  const { procedures, boards } = parse(
    await readFile(join(destination, "procedures.yaml"), "utf8"),
  );
  expect(procedures).toEqual({ postmaster: { mobiles: ["eel-weir-30/eel-wife-3000"] } });
  expect(boards).toMatchObject({ "tarred-coat-3002": { read: "player", write: "moderator" } });
  expect(ledger.summary().join("\n")).toMatch(/do not have\s+lottery 1/);
});

const mobile = (vnum: number, name: string) =>
  `#${vnum}\n${name}~\na ${name}~\nA ${name} is here.\n~\n~\n2 0 0 S\n1 20 9 1d1+5 1d1+0\n0 0\n8 8 0\n`;
const room = (vnum: number, name: string, exit: string) =>
  `#${vnum}\n${name}~\n~\n7 0 0\nD${exit[0]}\n~\n~\n0 -1 ${exit.slice(2)}\nS\n`;
const quest = (vnum: number, name: string, links: string, values: string, rewards = "0 0 -1") =>
  `#${vnum}\n${name}~\nx~\nGet on with it.\n~\nWell done.\n~\nPity.\n~\n${links}\n${values}\n${rewards}\nS\n`;

test("quests of each type can be joined and done", async () => {
  const quests = [
    quest(700, "Mice", "3 700 0 701 -1 701 -1", "5 2 0 34 1 -1 2", "10 400 700"),
    quest(701, "Errand", "5 -1 0 700 700 -1 -1", "1 0 0 34 -1 700 1"),
    quest(702, "Rescue", "4 700 0 702 -1 -1 -1", "10 0 0 34 -1 -1 1"),
    quest(703, "Sweep", "6 700 0 701 -1 -1 -1", "100 0 0 34 -1 -1 1"),
    quest(704, "Stroll", "1 700 1 701 -1 -1 -1", "1000 0 0 34 -1 -1 1"),
    quest(705, "Visit", "2 700 0 702 -1 -1 -1", "10000 0 0 34 -1 -1 1"),
    "#706\nLater~\nx~\nIn an older form.~\nDone.~\n0 700 0 700 9 34 0 0 0 0 -1\n0 0 0 0\nS\n",
    quest(707, "Broken", "3 700 0 999 -1 -1 -1", "0 0 0 34 -1 -1 1"),
  ];
  const { yaml, faults, ledger } = await imported("circle3", {
    "wld/7.wld": () => `${room(700, "Hall", "1 701")}${room(701, "Barn", "3 700")}$\n`,
    "mob/7.mob": () => `${mobile(700, "reeve")}${mobile(701, "mouse")}${mobile(702, "lamb")}$\n`,
    "zon/7.zon": () =>
      "#7\nFarm~\n799 30 0\nM 0 700 1 700\nM 0 701 2 701\nM 0 701 2 701\nM 0 702 1 701\nS\n$\n",
    "shp/index": () => "$\n",
    "qst/index": () => "7.qst\n8.qst\n$\n",
    "qst/8.qst": () => "#800\n-goal- object\n$\n",
    "qst/7.qst": () => `${quests.join("")}$~\n`,
  });
  expect([faults, ledger.converted.get("quests")]).toEqual([[], 7]);
  const game = await startTestGame({ game: classic, yaml });
  const ada = await game.join("Ada");
  expect(await ada.type("quest list", "quest join 6")).toMatch(
    /1\. Mice.*begin Later \(from level 9/s,
  );
  expect(await ada.type("quest join 1", "quest leave")).toMatch(/Get on with it.*Pity.*lose 2/s);
  await ada.type("quest join 1");
  await game.tick(106);
  expect(await ada.read()).toContain("Out of time: Mice.");
  expect(await ada.type("east", "quests resume mice", "west")).toContain("only its giver");

  await ada.type(...[1, 2, 3, 4, 5].map((number) => `quest join ${number}`), "east");
  expect(await ada.type("quest progress")).toMatch(/Kill a mouse. \(0 of 2\)\nTime left/);
  for (const kind of ["mouse-701", "mouse-701", "lamb-702"]) {
    const victim = ada.thing.parent?.children.find((each) => each.is(`farm-7/${kind}`)) as Thing;
    await game.turn(() => hurt(victim, 99, ada.thing));
  }
  expect(await ada.type("west", "talk to reeve")).toContain("Quest complete: Errand.");
  expect([factOf(ada.thing, "questpoints"), goldOf(ada.thing)]).toEqual([11114, 25]);
  await game.tick(1);
  expect(await ada.type("quest list")).toMatch(/Mice \(finished.*Stroll \(quests join/s);
});
