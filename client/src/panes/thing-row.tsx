import type { ThingView } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { buttonLabel } from "../words/button-label.ts";
import { say } from "../words/say.ts";
import { shownVerb } from "../words/verbs.ts";

type Listed = Pick<ThingView, "id" | "name" | "count" | "verbs">;

/** One row for all the things that have the same name and verbs. A command goes to the first of them. */
export function pileRows(
  client: Client,
  things: readonly Listed[],
  category: string,
): JSX.Element[] {
  const piles = new Map<string, { key: string; first: Listed; count: number }>();
  const pilesOfName = new Map<string, number>();
  for (const thing of things) {
    const { name, verbs, count = 1 } = thing;
    const likeness = JSON.stringify([name, verbs]);
    let pile = piles.get(likeness);
    if (!pile) {
      // The verbs are no part of the key, so that a chest keeps its row when it is opened.
      pilesOfName.set(name, (pilesOfName.get(name) ?? 0) + 1);
      pile = { key: `${category} ${pilesOfName.get(name)} ${name}`, first: thing, count: 0 };
      piles.set(likeness, pile);
    }
    pile.count += count;
  }
  return Array.from(piles.values(), ({ key, first, count }) => (
    <ThingRow
      key={key}
      client={client}
      name={first.name}
      target={`#${first.id}`}
      category={category}
      note={count > 1 ? `×${count}` : undefined}
      verbs={first.verbs}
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
  readonly verbs: readonly string[] | undefined;
}

/** A name to look at, and a button for each thing that the game lets one do with it. */
export function ThingRow({ client, name, target, category, note, verbs = [] }: Props): JSX.Element {
  const run = (verb: string): void => client.run(`${verb} ${target}`, `${shownVerb(verb)} ${name}`);
  // Nearly all that is carried has "drop", so it stands in a column of its own.
  const offered = verbs.toSorted((a, b) => Number(a === "drop") - Number(b === "drop"));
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
          aria-label={say("list.action", { verb: buttonLabel(verb), name })}
          onClick={() => run(verb)}
        >
          {buttonLabel(verb)}
        </button>
      ))}
    </li>
  );
}
