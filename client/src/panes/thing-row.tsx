import type { ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";

/** Things that look alike, shown as one row. */
export interface Pile<T> {
  readonly first: T;
  readonly count: number;
}

export function piles<T extends Pick<ThingView, "name" | "count">>(
  things: readonly T[],
): Pile<T>[] {
  const byName = new Map<string, Pile<T>>();
  for (const thing of things) {
    const pile = byName.get(thing.name);
    byName.set(thing.name, {
      first: pile?.first ?? thing,
      count: (pile?.count ?? 0) + (thing.count ?? 1),
    });
  }
  return [...byName.values()];
}

interface Props {
  readonly client: Client;
  readonly name: string;
  /** How a command names it. */
  readonly target: string;
  readonly category: string;
  readonly note?: string | undefined;
  readonly verbs: readonly string[];
}

/** A name to look at, and a button for each thing that can be done with it. */
export function ThingRow({ client, name, target, category, note, verbs }: Props): JSX.Element {
  const run = (verb: string): void => client.run(`${verb} ${target}`, `${verb} ${name}`);
  return (
    <li class="thing" data-category={category}>
      <button type="button" class="name" onClick={() => run("look")}>
        {name} {note && <small>{note}</small>}
      </button>
      {verbs.map((verb) => (
        <button
          key={verb}
          type="button"
          class="verb"
          aria-label={`${verb} ${name}`}
          onClick={() => run(verb)}
        >
          {verb}
        </button>
      ))}
    </li>
  );
}
