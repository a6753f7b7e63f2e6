import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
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

const MARGIN = 8;

/** A button that opens a list of actions, above all else on the page. */
export function ActionMenu({ label, class: name, children, actions }: Props): JSX.Element {
  const [button, menu] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    if (button.current && menu.current) showBelow(button.current, menu.current);
  }, [isOpen]);
  const close = (): void => {
    button.current?.focus();
    setOpen(false);
  };
  const press = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Escape" || event.key === "Tab") close();
    else if (menu.current) moveFocus(event, [...menu.current.querySelectorAll("button")]);
  };
  const leave = ({ relatedTarget: next }: FocusEvent): void => {
    if (next !== button.current && !menu.current?.contains(next as Node | null)) setOpen(false);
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
        <div
          ref={menu}
          class="ui-menu panel"
          popover="manual"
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
        </div>
      )}
    </>
  );
}

/** Safari gives a button no focus, so the menu would close before the click. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function showBelow(button: HTMLElement, menu: HTMLElement): void {
  menu.showPopover();
  const { left, bottom } = button.getBoundingClientRect();
  menu.style.top = `${bottom + 4}px`;
  menu.style.maxHeight = `${innerHeight - bottom - 2 * MARGIN}px`;
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth - MARGIN)}px`;
  menu.querySelector("button")?.focus();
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
