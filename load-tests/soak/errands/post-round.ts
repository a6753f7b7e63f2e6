import type { Bot } from "../../../server/cli/test-support/bot.ts";
import type { Round } from "./errand.ts";

/** By name, what each player has in their hands and in the post. */
type Holdings = Record<string, { hands: string[]; gold: number; parcels: string[] }>;

const SATCHEL = ["a satchel", "a thimble"];
const PARCEL = ["a satchel, with 3 gold"];

function holdings(pia: Partial<Holdings[string]>, rex: Partial<Holdings[string]>): Holdings {
  const usual = { hands: [], gold: 10, parcels: [] };
  return { Pia: { ...usual, gold: 7, ...pia }, Rex: { ...usual, ...rex } };
}

/** A satchel with a thimble in it goes to and fro with some gold. */
export const postRound: Round<Holdings> = {
  fault: "The post lost or cloned something.",
  names: ["Pia", "Rex"],
  steps: [
    {
      from: holdings({ hands: SATCHEL, gold: 10 }, {}),
      name: "Pia",
      line: "mail satchel and 3 gold to rex",
    },
    { from: holdings({}, { parcels: PARCEL }), name: "Rex", line: "mail take" },
    {
      from: holdings({}, { hands: SATCHEL, gold: 13 }),
      name: "Rex",
      line: "mail satchel and 3 gold to pia",
    },
    { from: holdings({ parcels: PARCEL }, {}), name: "Pia", line: "mail take" },
  ],
  async survey(bots) {
    const found: Holdings = {};
    for (const [name, bot] of bots) {
      const inside = /a thimble.*(?=\.)/.exec(await bot.type("look in my satchel")) ?? [];
      const gold = Number(/You have (\d+) gold/.exec(await bot.type("gold"))?.[1]);
      found[name] = {
        hands: [...(await bot.carried()), ...inside],
        gold,
        parcels: await parcelsFor(bot),
      };
      await bot.send(`mail delete ${name === "Pia" ? "rex" : "pia"}`);
    }
    return found;
  },
};

async function parcelsFor(bot: Bot): Promise<string[]> {
  const parcels: string[] = [];
  for (const [, number] of (await bot.type("mail")).matchAll(/^(\d+)\. .*parcel\)$/gm))
    parcels.push(/Its parcel holds (.*)\./.exec(await bot.type(`mail read ${number}`))?.[1] ?? "");
  return parcels;
}
