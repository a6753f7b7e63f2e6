import type { ComponentChildren, JSX } from "preact";
import "./panes.css";
import { say } from "../words/say.ts";

type PaneName = "here" | "inventory" | "equipment" | "chat";

interface Props {
  readonly name: PaneName;
  /** Stands at the right of the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Pane({ name, aside, children }: Props): JSX.Element {
  const title = say(`${name}.title`);
  return (
    <section class="pane" aria-label={title} data-pane={name}>
      <div class="pane-title">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function ListPane(props: {
  name: PaneName;
  empty: string;
  rows: JSX.Element[];
  /** How many things were too many to list. */
  more?: number | undefined;
}): JSX.Element {
  const { name, empty, rows, more } = props;
  return (
    <Pane name={name} aside={more ? <small>{say("list.more", { count: more })}</small> : undefined}>
      {rows.length > 0 ? (
        <ul class="pane-body" aria-label={say(`${name}.title`)}>
          {rows}
        </ul>
      ) : (
        <p class="empty">{empty}</p>
      )}
    </Pane>
  );
}
