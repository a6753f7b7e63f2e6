import type { ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";
import { shownVerb } from "../words/verbs.ts";

export type Verb =
  "get" | "drop" | "wear" | "remove" | "talk" | "kill" | "open" | "close" | "unlock";

/** One row for all the things of each name. A command goes to the first of them. */
export function pileRows<T extends Pick<ThingView, "id" | "name" | "count">>(
  client: Client,
  things: readonly T[],
  category: string,
  verbsFor: (thing: T) => readonly Verb[],
): JSX.Element[] {
  const piles = new Map<string, { first: T; count: number }>();
  for (const thing of things) {
    const { first, count } = piles.get(thing.name) ?? { first: thing, count: 0 };
    piles.set(thing.name, { first, count: count + (thing.count ?? 1) });
  }
  return Array.from(piles.values(), ({ first, count }) => (
    <ThingRow
      key={category + first.name}
      client={client}
      name={first.name}
      target={`#${first.id}`}
      category={category}
      note={count > 1 ? `×${count}` : undefined}
      verbs={verbsFor(first)}
    />
  ));
}

interface Props {
  readonly client: Client;
  readonly name: string;
  /** How a command names it. */
  readonly target: string;
  readonly category: string;
  readonly note?: string | undefined;
  readonly verbs: readonly Verb[];
}

/** A name to look at, and a button for each thing that the game lets one do with it. */
export function ThingRow({ client, name, target, category, note, verbs }: Props): JSX.Element {
  const run = (verb: string): void => client.run(`${verb} ${target}`, `${shownVerb(verb)} ${name}`);
  const known = client.scene.verbs.value;
  const offered = verbs.filter((verb) => known.includes(verb) || known.includes(shownVerb(verb)));
  return (
    <li class="thing" data-category={category}>
      <button type="button" class="name" onClick={() => run("look")}>
        {name} {note && <small>{note}</small>}
      </button>
      {offered.map((verb) => (
        <button
          key={verb}
          type="button"
          class="verb"
          aria-label={say("list.action", { verb: say(`verb.${verb}`), name })}
          onClick={() => run(verb)}
        >
          {say(`verb.${verb}`)}
        </button>
      ))}
    </li>
  );
}
