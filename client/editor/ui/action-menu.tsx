import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Floating } from "./floating.tsx";
import "./action-menu.css";

export interface MenuAction {
  readonly label: string;
  readonly isDangerous?: boolean;
  run(): void;
}

interface Props {
  readonly label: string;
  /** Of the button, which has the children inside it. */
  readonly class: string;
  readonly children: ComponentChildren;
  readonly actions: readonly MenuAction[];
}

/** A button that opens a list of actions, above all else on the page. */
export function ActionMenu({ label, class: name, children, actions }: Props): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  const items = (): HTMLElement[] => [
    ...(button.current?.nextElementSibling?.querySelectorAll("button") ?? []),
  ];
  useLayoutEffect(() => (isOpen ? items()[0]?.focus() : undefined), [isOpen]);
  const close = (): void => {
    button.current?.focus();
    setOpen(false);
  };
  const press = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Escape" || event.key === "Tab") close();
    else moveFocus(event, items());
  };
  const leave = ({ relatedTarget: next }: FocusEvent): void => {
    if (next !== button.current && !items().includes(next as HTMLElement)) setOpen(false);
  };
  return (
    <>
      <button
        ref={button}
        type="button"
        class={name}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onMouseDown={keepFocus}
        onClick={isOpen ? close : () => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <Floating
          anchor={button}
          class="ui-menu"
          role="menu"
          aria-label={label}
          onKeyDown={press}
          onFocusOut={leave}
          onMouseDown={keepFocus}
        >
          {actions.map((action, index) => (
            <button
              key={action.label}
              type="button"
              role="menuitem"
              tabIndex={index === 0 ? 0 : -1}
              data-dangerous={action.isDangerous}
              onClick={() => {
                close();
                action.run();
              }}
            >
              {action.label}
            </button>
          ))}
        </Floating>
      )}
    </>
  );
}

/** Safari gives a button no focus, so the menu would close before the click. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** By the arrows, or to the next item that starts with a letter. */
function moveFocus(event: KeyboardEvent, items: readonly HTMLElement[]): void {
  const at = items.indexOf(event.target as HTMLElement);
  const places: Record<string, number> = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: -1 };
  const place = places[event.key];
  const item =
    place === undefined
      ? [...items.slice(at + 1), ...items].find(
          (each) => each.textContent[0]?.toLowerCase() === event.key,
        )
      : items.at(place % items.length);
  if (!item || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  item.focus();
}
