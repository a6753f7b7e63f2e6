import { defineService, draftOf, Player, refuse, type Thing } from "hearthwild";
import { goldSays } from "./gold-sentences.ts";

type PaymentSide = "payer" | "payee";

/** This turn's payers and payees: the latest in each draft, and the latest outside them all. */
const Parties = defineService(() => ({
  payer: new Map<Thing | undefined, Thing>(),
  payee: new Map<Thing | undefined, Thing>(),
}));

/** Leaving a draft restores a purse, which would undo one half of a payment across its border. */
export function refuseAcrossDrafts(party: Thing, side: PaymentSide): void {
  if (!party.has(Player)) return;
  const { world } = party;
  const parties = world.use(Parties);
  for (const other of parties[side === "payer" ? "payee" : "payer"].values())
    if (draftOf(other) !== draftOf(party)) refuse(goldSays.acrossDrafts());
  world.journal.put(parties[side], draftOf(party), party);
  world.beforeTurnEnds(world.universe, forgetParties);
}

function forgetParties({ world }: Thing): void {
  for (const parties of Object.values(world.use(Parties))) parties.clear();
}
