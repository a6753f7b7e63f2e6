import type { JSX } from "preact";
import { pressTabKey } from "../../src/shell/tab-keys.ts";
import "./tabs.css";

interface Props<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  readonly open: Name;
  onOpen(name: Name): void;
}

export function Tabs<Name extends string>({
  label,
  names,
  open,
  onOpen,
}: Props<Name>): JSX.Element {
  return (
    <div
      class="ui-tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => pressTabKey(event, event.currentTarget)}
    >
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === open}
          tabIndex={name === open ? 0 : -1}
          onClick={() => onOpen(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
