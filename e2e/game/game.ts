import { create, defineCommand, defineGame, styled } from "hearthwild";
import { conjuring } from "./conjuring.ts";
import { orders } from "./orders.ts";
import { quiz } from "./quiz.ts";

const count = defineCommand({
  name: "count",
  help: "Prints that many numbered lines.",
  run({ actor, args }) {
    for (let line = 1; line <= Number(args); line++) {
      actor.tell([styled("strong", `Line ${line}`), " of the chandler's long and patient tally."]);
    }
  },
});

const scatter = defineCommand({
  name: "scatter",
  help: "Strews that many pegs about, and a tenth as many tokens that all differ.",
  run({ room, args }) {
    for (let made = 0; made < Number(args); made++) {
      create("item", room, { name: "a peg" });
      if (made % 10 === 0) create("item", room, { name: `token ${made}` });
    }
  },
});

const sweep = defineCommand({
  name: "sweep",
  help: "Clears away what was scattered.",
  run({ room }) {
    for (const thing of room.children) if (thing.kind === "item") thing.destroy();
  },
});

const sketch = defineCommand({
  name: "sketch",
  help: "Shows some text art.",
  run({ actor }) {
    actor.send({ type: "text", channel: "info", art: true, spans: [" (\n| |\n|_|"] });
    actor.tell("You sketch a candle.");
  },
});

const suffer = defineCommand({
  name: "suffer",
  help: "Reports two bars, and a harmful effect of that name.",
  run({ actor, args: name }) {
    const bars = [
      { name: "wick", value: 9, max: 12 },
      { name: "tallow", value: 30, max: 80 },
    ];
    actor.send({ type: "vitals", bars });
    actor.send({
      type: "effects",
      effects: [{ name, harmful: true, stacks: 2, secondsLeft: 100 }],
    });
  },
});

export default defineGame({
  name: "tallow-cross",
  title: "Tallow Cross",
  welcome: "A town of chandlers, at dusk.",
  world: new URL("world", import.meta.url),
  charactersPerAccount: 2,
  uses: [conjuring, orders],
  commands: [count, scatter, sweep, sketch, suffer, quiz],
});
