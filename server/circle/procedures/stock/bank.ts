import {
  act,
  type Command,
  createApart,
  DataRequested,
  defineCollection,
  defineCommand,
  defineSentences,
  draftOf,
  Erasing,
  type Guard,
  keepFor,
  type Listen,
  languageOf,
  needIfSound,
  Player,
  parsePhrase,
  plainWords,
  refuse,
  type Thing,
} from "hearthwild";
import { addGold, goldOf, Purse, takeGold } from "hearthwild/rpg";
import { atHand } from "../table/table.ts";

export const bankSays = defineSentences("circle.bank", {
  vault: "a bank account",
  noBank: "There is no bank here.",
  inDraft: "No bank does business in a draft.",
  unreadable: "The bank cannot find your account just now. Please tell the staff.",
  howMuch: "How much? Give a number, or all.",
  balance: "You have {gold, plural, =0 {no} other {#}} gold in the bank.",
  noGold: "You have no gold.",
  deposited: "You pay in {gold} gold, and have {balance} in the bank.",
  withdrew: "You draw out {gold} gold, and have {balance} in the bank.",
  banks: "{customer} does some banking.",
});

/**
 * The id of each character's vault. Savings lie in the purse of a Thing that is in no place, so the
 * trail sees a payment between two holders, which a restore leaves standing.
 */
export const Vaults = defineCollection<string>("circle.vaults");

function vaultOf({ world, id }: Thing): Thing | undefined {
  const vault = world.records(Vaults).get(id);
  return vault === undefined ? undefined : needIfSound(world, vault);
}

export function savingsOf(player: Thing): number {
  const vault = vaultOf(player);
  return vault ? goldOf(vault) : 0;
}

function openVault(player: Thing): Thing {
  const { world, id } = player;
  const vault = createApart(world, "item", { name: plainWords(world, bankSays.vault()) });
  vault.attach(Purse);
  keepFor(vault, id);
  world.records(Vaults).set(id, vault.id);
  return vault;
}

const atBank: Guard = ({ world, actor }) => {
  if (!actor.has(Player) || !atHand(actor, "bank")) return bankSays.noBank();
  // Leaving a draft puts a purse back as it was, and not a vault.
  if (draftOf(actor)) return bankSays.inDraft();
  const isDamaged = world.records(Vaults).get(actor.id) !== undefined && !vaultOf(actor);
  return isDamaged ? bankSays.unreadable() : undefined;
};

/** Reads "50", "50 coins" and "all". */
function sumIn({ world }: Thing, typed: string, all: number): number {
  const [word = ""] = typed.split(" ");
  const count = /^\d+$/.test(word) ? Number(word) : parsePhrase(word, languageOf(world)).count;
  return count === "all" ? all : count || refuse(bankSays.howMuch());
}

const balance = defineCommand({
  name: "balance",
  topic: "trading",
  help: "At a bank, shows how much gold you have in it.",
  guards: [atBank],
  run: ({ actor }) => actor.tell(bankSays.balance({ gold: savingsOf(actor) })),
});

const deposit = defineCommand({
  name: "deposit",
  usage: ["deposit NUMBER", "deposit all"],
  topic: "trading",
  help: "Pays gold in at a bank, where neither thieves nor death can reach it. Any bank pays it out.",
  guards: [atBank],
  run({ actor, args }) {
    const gold = sumIn(actor, args, goldOf(actor)) || refuse(bankSays.noGold());
    takeGold(actor, gold);
    addGold(vaultOf(actor) ?? openVault(actor), gold);
    const told = bankSays.deposited({ gold, balance: savingsOf(actor) });
    act(actor, told, bankSays.banks({ customer: actor }));
  },
});

const withdraw = defineCommand({
  name: "withdraw",
  usage: ["withdraw NUMBER", "withdraw all"],
  topic: "trading",
  help: "Draws gold out at a bank.",
  guards: [atBank],
  run({ actor, args }) {
    const [vault, savings] = [vaultOf(actor), savingsOf(actor)];
    const gold = sumIn(actor, args, savings);
    if (!vault || savings === 0 || gold > savings) refuse(bankSays.balance({ gold: savings }));
    takeGold(vault, gold);
    addGold(actor, gold);
    const told = bankSays.withdrew({ gold, balance: savings - gold });
    act(actor, told, bankSays.banks({ customer: actor }));
  },
});

export const bankCommands: readonly Command[] = [balance, deposit, withdraw];

export function tendVaults(on: Listen): void {
  on(Erasing, ({ player }) => {
    const vault = vaultOf(player);
    vault?.destroy();
    if (vault) player.world.records(Vaults).set(player.id, undefined);
  });
  on(DataRequested, ({ player, add }) => {
    if (vaultOf(player)) add("circle.bank", { gold: savingsOf(player) });
  });
}
