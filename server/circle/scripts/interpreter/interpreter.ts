import { defineService, type World } from "hearthwild";
import { runCommand } from "../commands/commands.ts";
import { mayRunLines } from "../core/budget.ts";
import type { Run } from "../core/run.ts";
import { fillIn } from "../fields/fill-in.ts";
import { compare } from "../language/expression.ts";
import { type Line, parse } from "../language/program.ts";
import { isTrue, restored, splitWord } from "../language/values.ts";
import { STATEMENTS, valueOfExpression } from "./statements.ts";
import { lengthOfWait, PULSE_MS } from "./waits.ts";

/** As on the real server, a loop pauses for a moment after so many rounds, and a script ends after so many in all. */
const ROUNDS_AT_ONCE = 30;
const MOST_ROUNDS = 100;
const PROGRAMS_KEPT = 2000;

const Programs = defineService(() => new Map<string, readonly Line[]>());

/** Runs a script on from where it is. @returns how many milliseconds it waits, or nothing if it has ended. */
export function interpret(run: Run): number | undefined {
  return new Interpreter(run).runOn();
}

class Interpreter {
  readonly #run: Run;
  readonly #lines: readonly Line[];
  /** By the place of each `while`. */
  readonly #rounds = new Map<number, number>();
  #waitMs: number | undefined;

  constructor(run: Run) {
    this.#run = run;
    this.#lines = linesOf(run.world, run.progress.code);
  }

  runOn(): number | undefined {
    const { progress, self } = this.#run;
    for (let line = this.#lines[progress.at]; line; line = this.#lines[progress.at]) {
      if (!mayRunLines(this.#run)) return undefined;
      progress.at = this.#step(line, progress.at) + 1;
      if (!self.exists) return undefined;
      if (this.#waitMs !== undefined) break;
    }
    return this.#waitMs;
  }

  /** @returns the place after which the script goes on. */
  #step(line: Line, at: number): number {
    const { close = at } = line;
    switch (line.keyword) {
      case "statement":
        return this.#statement(line.text) ? at : this.#lines.length;
      case "if":
        return this.#firstBranch(at, ({ text }) => this.#holds(text));
      case "switch": {
        const value = valueOfExpression(this.#run, line.text).trim();
        return this.#firstBranch(line.next ?? at, ({ text }) => compare(value, text.trim()) === 0);
      }
      case "while":
        return this.#holds(line.text) ? at : close;
      case "done":
        return line.loop === undefined ? at : this.#goRound(line.loop, at);
      case "elseif":
      case "else":
        return close;
      case "break":
        return line.close ?? this.#lines.length;
      default:
        return at;
    }
  }

  /** The first that applies, or that has no test. */
  #firstBranch(first: number, applies: (line: Line) => boolean): number {
    const { progress } = this.#run;
    for (progress.at = first; ; ) {
      const line = this.#lines[progress.at];
      const hasTest = line && ["if", "elseif", "case"].includes(line.keyword);
      if (!hasTest || applies(line)) return progress.at;
      progress.at = line.next ?? this.#lines.length;
    }
  }

  #goRound(start: number, done: number): number {
    const rounds = (this.#rounds.get(start) ?? 0) + 1;
    const goesOn = this.#holds(this.#lines[start]?.text ?? "");
    this.#rounds.set(start, goesOn ? rounds : 0);
    if (!goesOn) return done;
    if (rounds === ROUNDS_AT_ONCE) this.#waitMs = PULSE_MS;
    if (++this.#run.progress.loops < MOST_ROUNDS) return start;
    // Not for players, but for builders.
    this.#run.complain(`It has gone round its loops ${MOST_ROUNDS} times, and was stopped.`);
    return this.#lines.length;
  }

  /** @returns false if it halts the script. */
  #statement(written: string): boolean {
    const run = this.#run;
    const line = fillIn(run, written);
    const [typed, args] = splitWord(line);
    const word = typed.toLowerCase();
    const statement = STATEMENTS.get(word);
    if (word.startsWith("halt")) return false;
    if (word === "wait") this.#waitMs = args === "" ? undefined : lengthOfWait(run.world, args);
    else if (statement) statement(run, ...splitWord(args));
    else if (word !== "") runCommand(run, restored(line));
    return true;
  }

  #holds(condition: string): boolean {
    return isTrue(valueOfExpression(this.#run, condition));
  }
}

function linesOf(world: World, code: string): readonly Line[] {
  const programs = world.use(Programs);
  if (programs.size > PROGRAMS_KEPT) programs.clear();
  const lines = programs.get(code) ?? parse(code).lines;
  programs.set(code, lines);
  return lines;
}
