import { defineCommand, defineGame, flagValue, Player, setFlag, type Thing } from "hearthwild";
import basic from "hearthwild/basic";
import { Bought, Died, goldOf, Money, Shop } from "hearthwild/rpg";

const countOf = (thing: Thing, deed: string) => Number(flagValue(thing, deed) ?? 0);
const note = (thing: Thing, deed: string) => setFlag(thing, `${deed}=${countOf(thing, deed) + 1}`);

const tally = defineCommand({
  name: "tally",
  help: "Reports every coin and item in the world, and how often you have bought and died.",
  run({ world, actor }) {
    const things = [...world.things.loaded()];
    const gold = things.reduce((sum, thing) => {
      const { funds = 0, takings = 0 } = thing.find(Shop)?.state ?? {};
      return sum + goldOf(thing) + (thing.find(Money)?.state.amount ?? 0) + funds + takings;
    }, 0);
    const items = things.filter((thing) => thing.is("market/ware")).map(({ id }) => id);
    const imps = things.filter((thing) => thing.is("market/imp")).length;
    const [buy, die] = [countOf(actor, "buy"), countOf(actor, "die")];
    actor.tell(JSON.stringify({ gold, items: items.sort(), imps, buy, die }));
  },
});

/** The basic game, with the books open. */
export default defineGame({
  name: "market",
  uses: [basic],
  world: new URL("world", import.meta.url),
  commands: [tally],
  listen(on) {
    on(Bought, ({ actor }) => note(actor, "buy"));
    on(Died, ({ victim }) => victim.has(Player) && note(victim, "die"));
  },
});
