import {
  Arrived,
  create,
  createInstance,
  defineBehavior,
  defineCommand,
  endWithInstance,
  type Module,
  move,
  outlastInstance,
  roomIn,
  type Thing,
  Ticked,
} from "hearthwild";
import { expect, test } from "vitest";
import { allIn, atTheGate, CRYPT, FILES } from "./test-support/crypt.ts";

const npc = (name: string, beside: Thing) => create("npc", beside.parent as Thing, { name });
const command = (name: string, run, more = {}) =>
  defineCommand({ name, help: "A test.", run, ...more });

const Caller = defineBehavior({
  name: "caller",
  created: (self) => self.schedule("call", 2),
  timers: { call: ({ thing }) => void npc(`the call of ${thing.name}`, thing) },
});

const rules: Module = {
  behaviors: [Caller],
  commands: [
    command("summon", ({ actor }) => void npc("a wolf", actor)),
    command("chant", ({ actor }) => void actor.attach(Caller, {})),
    command("pitch", ({ room, converse }) =>
      converse(async (dialog) => {
        const name = await dialog.ask({ field: "what", label: "What?" });
        await dialog.turn(() => create("fixture", room, { name }));
      }),
    ),
    command("curse", ({ actor }) => endWithInstance(npc("a ghost", actor))),
    command("yank", ({ actor }) => void npc("a bat", actor), { offeredBy: "crypt/lever" }),
    command("tunnel", ({ room }) => void create("crypt/tunnel", room.area)),
    command("delve", ({ world, actor }) => {
      move(actor, roomIn(createInstance(world, "crypt"), "stairs"));
      npc("a boss", actor).attach(Caller, {});
    }),
  ],
};

const spawning = (kind: string) => ({ events: [{ on: "used", call: "spawn", with: { kind } }] });
const yaml = {
  ...FILES,
  "crypt.yaml": CRYPT.replace("  dice:", "  imp: { is: npc }\n  tunnel: { is: room }\n  dice:"),
};

test("what a player's command, dialog, timer or item makes is kept", async () => {
  const { game, ada, enter, discard } = await atTheGate(rules, { yaml });
  await game.turn(() => create("item", ada.thing, { name: "a whistle", ...spawning("crypt/imp") }));
  const id = await enter(ada);
  await ada.type("summon", "pitch", "a tent", "use whistle", "chant");
  await game.tick(3);
  await game.restart();
  await discard(id);
  const kept = ["Ada", "a tent", "a whistle", "a wolf", "an imp", "the call of Ada"];
  expect(allIn(game.room("town/inn"))).toEqual(kept);
});

test("what the instance and the rules make ends, though a player's command set it off", async () => {
  let visitor: Thing | undefined;
  const listen: Module["listen"] = (on) => {
    on(Arrived, ({ mover, to }) => {
      if (to.name === "Crypt Stairs") visitor = npc("an ambusher", mover);
    });
    on(Ticked, ({ tick }) => void (tick === 1 && npc("a wave", visitor as Thing)));
  };
  const { game, ada, discard } = await atTheGate({ ...rules, listen }, { yaml });
  await ada.type("delve");
  await game.turn(() =>
    endWithInstance(
      create("fixture", ada.thing.parent, { name: "a gong", ...spawning("crypt/imp") }),
    ),
  );
  await ada.type("use gong", "yank", "curse", "tunnel");
  await game.tick(3);
  const made = [
    "a boss",
    "the call of a boss",
    "an ambusher",
    "a wave",
    "an imp",
    "a bat",
    "a ghost",
  ];
  expect(allIn(ada.thing.parent)).toEqual(expect.arrayContaining(made));
  await discard(ada.thing.area.id);
  expect(allIn(game.room("town/inn"))).toEqual(["Ada"]);
});

test("a game may keep one of the instance's creatures, but no room, and end nothing of a player's", async () => {
  const { game, ada, enter, discard, inside } = await atTheGate();
  await ada.type("get ring");
  const id = await enter(ada);
  await ada.type("drop ring");
  const named = (key: string, name: string) =>
    inside(id, key).children.find((each) => each.name === name);
  await game.turn(() => {
    outlastInstance(named("hall", "a warden"));
    endWithInstance(named("stairs", "a ring"));
    endWithInstance(ada.thing);
  });
  await expect(game.turn(() => outlastInstance(inside(id, "hall")))).rejects.toThrow(
    "rooms, exits",
  );
  await discard(id);
  expect(allIn(game.room("town/inn"))).toEqual(["Ada", "a ring", "a staff", "a warden"]);
});
