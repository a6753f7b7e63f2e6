import { defineService, isCharacter, type Thing } from "hearthwild";
import type { Run } from "./run.ts";

/** For all the scripts of one turn together, since one word can set off a whole room of them. */
const MOST_LINES = 20_000;
/** What a typed line or a move counts as, besides one for each character who may notice it. */
const LINES_PER_DEED = 10;

const Spent = defineService(() => ({ turn: undefined as object | undefined, lines: 0 }));

/** @returns false if the turn has had all its lines. The script then lets nothing pass that it might have stopped. */
export function mayRunLines(run: Run, count = 1): boolean {
  const [spent, { turn }] = [run.world.use(Spent), run.world.journal];
  if (spent.turn !== turn) Object.assign(spent, { turn, lines: 0 });
  spent.lines += count;
  if (spent.lines <= MOST_LINES) return true;
  run.result = 0;
  // Not for players, but for builders.
  run.complain(`Scripts may run ${MOST_LINES} lines with no wait.`);
  return false;
}

export function mayDoDeed(run: Run, { parent }: Thing): boolean {
  return mayRunLines(run, LINES_PER_DEED + (parent?.children.filter(isCharacter).length ?? 0));
}
