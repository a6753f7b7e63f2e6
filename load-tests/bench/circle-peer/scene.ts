/** A script of our own, which sets the scene or shows a value. Both servers run it, with the player as `%actor%`. */
export interface Cue {
  readonly code: string;
}

export interface Step {
  readonly deed: string | Cue;
  /** How long the triggers then get, by the server's own clock. */
  readonly seconds?: number;
  /** For what comes at its own time, or again and again: waits for so many lines, and takes no more. */
  readonly lines?: number;
}

export interface Scene {
  readonly name: string;
  /** The vnums of the triggers that it plays. */
  readonly triggers: readonly number[];
  /** Those of them that say nothing, so that only a cue can show what they did. */
  readonly silent?: readonly number[];
  /** Where it begins. With none, it gets an empty room, which has another to its north. */
  readonly room?: number;
  /** A second player stands there, and what they read is compared too. */
  readonly hasWitness?: boolean;
  /** By trigger, what each `%random.N%` in it comes to. */
  readonly rolls?: Readonly<Record<number, number>>;
  /** A trigger of the time of day, which is then set for every hour. */
  readonly hourly?: number;
  /** The two are meant to differ. This names the row of the docs' table that says how. */
  readonly differs?: string;
  /** A string is a line that the player types. */
  readonly steps: readonly (string | Cue | Step)[];
}

/** The vnums of our own props, in the zone that `stage.ts` adds. */
export const PROPS = { prompter: 60000, pebble: 60001, wand: 60002, scroll: 60003, ice: 60004 };
export const EXTRA = 60000;

export function stepsOf({ steps }: Scene): Step[] {
  return steps.map((step) => (typeof step === "object" && "deed" in step ? step : { deed: step }));
}

export function cue(...lines: string[]): Cue {
  return { code: lines.join("\n") };
}

/** A line of a cue whose text is compared. */
export function show(text: string): string {
  return `%send% %actor% = [${text}]`;
}

export function waiting(deed: string | Cue, seconds: number): Step {
  return { deed, seconds };
}

export function hearing(deed: string | Cue, lines: number): Step {
  return { deed, lines };
}
