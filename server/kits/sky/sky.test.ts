import { defineCommand, defineGame, isSo, type Module } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { describe, expect, test } from "vitest";
import { sky, timeIn, weatherAt } from "./index.ts";
import { drift } from "./noise.ts";
import { weatherThen } from "./weather.ts";

/** An hour is one tick. */
const QUICK = "calendars: { quick: { dayLength: 24s } }";
const FINE = "climates: { fine: { default: true, chances: { clear: 1 } } }";

function village(top = "", green = "") {
  return `area: v\nstart: green\nflags: [outdoors]\n${top}
rooms:
  green: { name: Green, description: Grass., exits: { north: inn }, ${green} }
  inn: { name: Inn, properties: [indoors] }
  dune: { at: [3, 3], attributes: { terrain: desert }, exits: { west: green } }`;
}

async function start(yaml: string, module: Module = {}, seed = 1) {
  const game = await startTestGame({
    game: defineGame({ name: "t", world: "unused", uses: [sky], ...module }),
    yaml,
    seed,
  });
  return { game, ada: await game.join("Ada") };
}

describe("time", () => {
  test("a world with no sky in its files begins on a fine morning, and keeps time through a restart", async () => {
    const { game, ada } = await start(village());
    expect(await ada.type("time")).toBe(
      "It is 8:00 on day 1 of spring, in the year 1. The season is spring, and dusk will come in 18 minutes of play.",
    );
    expect(await ada.type("look")).toBe("Green\nGrass.\nThe sky is clear.\nExits: north and east.");
    expect(await ada.type("look at the sky")).toMatch(/^The sky is clear\. It looks set/);
    await game.tick(135);
    expect(await ada.type("north")).not.toContain("sky");
    await game.restart();
    expect(await ada.type("time")).toMatch(/^It is 9:30 /);
  });

  test("the sky is read on coming out and on a look, and not at each step under it", async () => {
    const { ada } = await start(village(FINE));
    const shown = [];
    for (const line of ["east", "look", "west", "north", "south"])
      shown.push((await ada.type(line)).includes("The sky is clear."));
    expect(shown).toEqual([false, true, false, false, true]);
  });

  test("days run into weeks, months, seasons and years", async () => {
    const { game, ada } = await start(
      village(`calendars:
  short:
    dayLength: 6s
    hours: 6
    weekdays: [Odd, Even]
    months: [{ name: Wet, days: 1, season: spring }, { days: 2, season: winter }]
    seasons: { winter: { name: the Cold, dawn: 2, dusk: 4 } }
    start: { year: 1999, month: 2, day: 2, hour: 5 }`),
    );
    expect(await ada.type("time")).toMatch(
      /^It is 5:00 on Odd, day 2 of the Cold, in the year 1999/,
    );
    expect(["night", "winter", "hour-5"].every((name) => isSo(name, ada.thing))).toBe(true);
    await game.tick(2);
    expect(timeIn(game.world)).toMatchObject({ year: 2000, month: 1, day: 1, phase: "dawn" });
    expect(await ada.type("time")).toMatch(/on Even, day 1 of Wet/);
  });

  test.each([
    ["calendars: { c: { start: { month: 5 } } }", "The last month is 4"],
    ["calendars: { c: { hours: 10, start: { hour: 10 } } }", "run from 0 to 9"],
    ["calendars: { c: { seasons: { winter: { dawn: 20 } } } }", "two hours after dawn"],
    ["climates: { c: { chances: { rain: 0 } } }", "a chance above 0"],
    ["climates: { c: { chances: { hail: 1 } } }", "hail"],
    ["climates: { c: { sky: [{ if: { when: nigth }, text: Dark. }] } }", "night"],
    ["behaviors: { hearthwild.climate: { is: balmy } }", "balmy"],
  ])("the slip in %s is found", async (top, message) => {
    await expect(start(village(top))).rejects.toThrow(message);
  });

  test("a game keeps its own `time`, and may do without `look`", async () => {
    const time = defineCommand({
      name: "time",
      help: "Ours.",
      run: ({ actor }) => actor.tell("Tea."),
    });
    const { ada } = await start(village(), { commands: [time], withoutCommands: ["look"] });
    expect(await ada.type("time")).toBe("Tea.");
  });
});

describe("weather", () => {
  test("a climate's chances come true, in spells, and neighbours share them", async () => {
    const { game } = await start(
      village("climates: { c: { default: true, chances: { clear: 6, cloudy: 3, storm: 1 } } }"),
    );
    const hours = (room: string) =>
      Array.from({ length: 6000 }, (_, hour) => weatherThen(game.room(room), hour));
    const green = hours("v/green");
    const share = (weather: string) => green.filter((each) => each === weather).length / 6000;
    expect(share("clear")).toBeCloseTo(0.6, 1);
    expect(share("storm")).toBeCloseTo(0.1, 1);
    const changes = green.filter((each, hour) => hour > 0 && each !== green[hour - 1]).length;
    expect(changes / 250).toBeGreaterThan(1);
    expect(changes / 250).toBeLessThan(4);
    expect(hours("v/dune")).toEqual(green);
  });

  test("a front is much the same nearby, and is another far off or in another world", () => {
    const gap = (seed: number, x: number) =>
      Array.from({ length: 200 }, (_, at) =>
        Math.abs(drift(1, [at, 0]) - drift(seed, [at, x])),
      ).reduce((sum, each) => sum + each / 200, 0);
    expect(gap(1, 1 / 6)).toBeLessThan(0.08);
    expect(gap(1, -5)).toBeGreaterThan(0.25);
    expect(gap(2, 0)).toBeGreaterThan(0.25);
  });

  test("a room's climate comes before its terrain's, and that before its area's", async () => {
    const { game } = await start(
      village(
        `behaviors: { hearthwild.climate: { is: wet } }
climates:
  wet: { chances: { rain: 1 } }
  dry: { terrain: desert, chances: { clear: 1 }, spring: { storm: 1 } }
  cold: { default: true, chances: { snow: 1 } }`,
        "attributes: { terrain: desert }, behaviors: { hearthwild.climate: { is: cold } }",
      ),
    );
    const weathers = ["green", "dune", "inn"].map((key) => weatherAt(game.room(`v/${key}`)));
    expect(weathers).toEqual(["snow", "storm", "rain"]);
  });

  test("only those outdoors are told of dusk, night and dawn, once each", async () => {
    const { game, ada } = await start(
      village(
        `${QUICK}\n${FINE.replace("} }", "}, news: { dusk: Dusk., night: Night., dawn: Dawn. } }")}`,
      ),
    );
    const bob = await game.join("Bob");
    await bob.type("north");
    ada.read();
    await game.tick(24);
    expect([ada.read(), bob.read()]).toEqual(["Dusk.\nNight.\nDawn.", ""]);
  });

  test("a change is foretold, told, and fires the weather trigger", async () => {
    const { game, ada } = await start(
      village(
        `calendars: { c: { dayLength: 24s, start: { hour: 23 }, months: [{ days: 1, season: spring }, { days: 1, season: summer }] } }
climates: { c: { default: true, spring: { rain: 1 }, summer: { cloudy: 1 } } }`,
        "events: [{ on: weather, if: { when: cloudy }, call: show, with: { text: Drip., to: room } }]",
      ),
    );
    expect(await ada.type("weather")).toMatch(/^Rain is falling out of the night\. Grey, dry/);
    await game.tick(3);
    expect(ada.read()).toMatch(/^(The rain (stops|thins.*)|The last drops fall)\.\nDrip\.$/);
  });
});

test("a draft's calendar changes nothing, and its climate holds only inside it", async () => {
  const draft = `{ area: a, draft: true, rooms: { lab: {} }, calendars: { c: { start: { year: 9 } } },
    climates: { c: { default: true, terrain: desert, chances: { snow: 1 } } } }`;
  const { game } = await start(`${village()}\n---\n${draft}`);
  expect(timeIn(game.world).year).toBe(1);
  const weathers = ["v/green", "v/dune", "a/lab"].map((key) => weatherAt(game.room(key)));
  expect(weathers).toEqual(["clear", "clear", "snow"]);
});

test("triggers fire once each, at their hours", async () => {
  const show = (on: string, text: string) =>
    `{ on: ${on}, call: show, with: { text: ${text}, to: room } }`;
  const events = [
    show("dawn", "A"),
    show("dusk", "B"),
    show("nightfall", "C"),
    show("hour, if: { when: hour-12 }", "D"),
  ];
  const { game, ada } = await start(
    village(
      `calendars: { c: { dayLength: 60s } }\n${FINE}`,
      `properties: [indoors], events: [${events}]`,
    ),
  );
  ada.read();
  await game.tick(60);
  expect(ada.read()).toBe("D\nB\nC\nA");
});

test("descriptions follow the hour", async () => {
  const { game, ada } = await start(
    village(
      `${QUICK}\n${FINE}`,
      `contents: [{ kind: item, name: a daisy, description: Open., behaviors: { hearthwild.descriptions: {
        instead: [{ if: { when: night }, text: Shut. }],
        also: [{ if: { unless: day }, text: Dewy. }, { if: { when: winter }, text: Dead. }] } } }]`,
    ),
  );
  const seen = [];
  for (const hours of [0, 12, 1]) {
    await game.tick(hours);
    ada.read();
    seen.push(await ada.type("look daisy"));
  }
  expect(seen).toEqual(["A daisy\nOpen.", "A daisy\nOpen. Dewy.", "A daisy\nShut. Dewy."]);
});

test("what is seen only by day leaves the panes at dusk", async () => {
  const { game, ada } = await start(village(QUICK, "contents: [{ kind: item, name: a daisy }]"), {
    perception: { canSee: (_, thing) => thing.name !== "a daisy" || isSo("day", thing) },
  });
  const panes = () => ada.events.filter(({ type }) => type !== "text").length;
  await game.tick(11);
  const before = panes();
  await game.tick(1);
  expect(panes()).toBeGreaterThan(before);
});
