import type { JSX } from "preact";
import "./shortcut-list.css";

export type Shortcuts = readonly (readonly [keys: string, effect: string])[];

export function ShortcutList({ shortcuts }: { shortcuts: Shortcuts }): JSX.Element {
  return (
    <dl class="ui-shortcuts">
      {shortcuts.map(([keys, effect]) => (
        <div key={effect}>
          <dt>{effect}</dt>
          <dd>
            <kbd>{keys}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
