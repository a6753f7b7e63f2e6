import { create, defineCommand, defineGame, styled } from "hearthwild";

const conjure = defineCommand({
  name: "conjure",
  help: "Makes a Thing of a kind in your hands, so that tests need not share any.",
  run({ actor, args }) {
    actor.tell(`You conjure ${create(`town/${args}`, actor).name}.`);
  },
});

const count = defineCommand({
  name: "count",
  help: "Prints that many numbered lines.",
  run({ actor, args }) {
    for (let line = 1; line <= Number(args); line++) {
      actor.tell([styled("strong", `Line ${line}`), " of the chandler's long and patient tally."]);
    }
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
  commands: [conjure, count, sketch, suffer],
});
