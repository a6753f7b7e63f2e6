import { defineService, type Thing } from "hearthwild";
import { type Journal, journalOf, linesOf, minutesUntil } from "./journal.ts";
import { nextStep, openGoals, tallyOf } from "./progress.ts";
import { says } from "./sentences.ts";

const ID = "hearthwild.quests";
/** Well within what a pane may hold. */
const MOST_ROWS = 60;

/** What each player's pane was last made from. None means that they have no pane. */
const Shown = defineService(() => new WeakMap<Thing, string | undefined>());

/** A client that connects has no panes. */
export function forgetPane(player: Thing): void {
  note(player, undefined);
}

/** Sends the pane, if it has changed. */
export function refreshPane(player: Thing): void {
  if (!player.isPlayed) return;
  const journal = journalOf(player);
  const gist = gistOf(player, journal);
  if (gist === player.world.use(Shown).get(player)) return;
  note(player, gist);
  const lines = linesOf(player, journal);
  const rows = lines.length > MOST_ROWS ? [...lines.slice(0, MOST_ROWS), says.more()] : lines;
  if (gist === undefined) player.send({ type: "pane", id: ID, remove: true });
  else player.send({ type: "pane", id: ID, title: says.title(), rows });
}

function gistOf(player: Thing, { underWay, toBeHad, later }: Journal): string | undefined {
  if (underWay.length + toBeHad.length + later.length === 0) return undefined;
  return JSON.stringify([
    underWay.map((quest) => {
      const step = nextStep(player, quest);
      const goals = openGoals(player, quest, step);
      const left = goals.map((goal) => [goal.text, goal.count, tallyOf(player, quest, goal)]);
      return [quest.title, step?.text, left];
    }),
    toBeHad.map(({ title, hint }) => [title, hint]),
    later.map((quest) => [quest.title, minutesUntil(player, quest)]),
  ]);
}

function note(player: Thing, gist: string | undefined): void {
  const shown = player.world.use(Shown);
  const before = shown.get(player);
  player.world.journal.onRollback(() => shown.set(player, before));
  shown.set(player, gist);
}
