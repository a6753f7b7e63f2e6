import "./table-card.css";
import type { ComponentChildren, JSX } from "preact";

interface TableCardProps {
  readonly title: string;
  /** Stands beside the title. */
  readonly aside: ComponentChildren;
  readonly columns: readonly string[];
  readonly rows: readonly JSX.Element[];
  readonly whenEmpty: string;
}

export function TableCard({ title, aside, columns, rows, whenEmpty }: TableCardProps): JSX.Element {
  return (
    <section class="card table-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {rows.length === 0 ? (
        <p class="note">{whenEmpty}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section class="scroller" tabIndex={0} aria-label={`${title}: table`}>
          <table>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{rows}</tbody>
          </table>
        </section>
      )}
    </section>
  );
}
