import { defineBehavior, StaleMention, type Thing, z } from "hearthwild";
import { anyoneNamed, nextArgument } from "../core/arguments.ts";
import { Run } from "../core/run.ts";
import { NO_CONTEXT } from "../core/variables.ts";

const MOST_MEMORIES = 100;

/** Someone whom a mobile's memory triggers wait for. */
export interface Memory {
  readonly id: string;
  /** What the mobile does on seeing them, in place of its trigger. Empty if there is nothing. */
  readonly command: string;
}

export const Remembering = defineBehavior({
  name: "circle.remembering",
  internal: true,
  state: { memories: z.array(z.object({ id: z.string(), command: z.string() })).default([]) },
  listen(on) {
    on(StaleMention, ({ thing }, { id, name }) => {
      if (name === undefined) forget(thing, { id });
    });
  },
});

/** The oldest first. */
export function memoriesOf(mobile: Thing): readonly Memory[] {
  return mobile.find(Remembering)?.state.memories ?? [];
}

export function forget(mobile: Thing, { id }: Pick<Thing, "id">): void {
  const memories = memoriesOf(mobile).filter((memory) => memory.id !== id);
  if (memories.length < memoriesOf(mobile).length) mobile.require(Remembering).update({ memories });
}

/** For carrying out a memory's command, which belongs to no script any more. */
export function runOfMemory(mobile: Thing, { command: code }: Memory): Run {
  const start = { at: 0, loops: 0, context: NO_CONTEXT, locals: [] };
  return new Run(mobile, { script: mobile.kind, code, ...start });
}

/** `remember CHARACTER [COMMAND]`. */
export function rememberCommand(run: Run, args: string): void {
  const [name, command] = nextArgument(args);
  const [{ self }, id] = [run, anyoneNamed(run, name)?.id];
  if (id === undefined) return;
  const others = memoriesOf(self).filter((each) => each.id !== id || each.command !== command);
  const memories = [...others, { id, command }].slice(-MOST_MEMORIES);
  (self.find(Remembering) ?? self.attach(Remembering)).update({ memories });
}

export function forgetCommand(run: Run, args: string): void {
  const character = anyoneNamed(run, nextArgument(args)[0]);
  if (character) forget(run.self, character);
}
