import type { ComponentChildren, JSX } from "preact";
import "./panes.css";

interface Props {
  readonly title: string;
  /** Stands at the right of the title. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Pane({ title, aside, children }: Props): JSX.Element {
  return (
    <section class="pane" aria-label={title} data-pane={title.toLowerCase()}>
      <div class="pane-title">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function ListPane(props: {
  title: string;
  empty: string;
  rows: JSX.Element[];
  /** How many things were too many to list. */
  more?: number | undefined;
}): JSX.Element {
  const { title, empty, rows, more } = props;
  return (
    <Pane title={title} aside={more ? <small>and {more} more</small> : undefined}>
      {rows.length > 0 ? <ul class="pane-body">{rows}</ul> : <p class="empty">{empty}</p>}
    </Pane>
  );
}
