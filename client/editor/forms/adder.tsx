import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ReferencePicker } from "../search/reference-picker.tsx";
import { Glyph } from "../ui/glyph.tsx";
import { Worded } from "./notes.tsx";
import { GLYPHS } from "./tool.tsx";
import "./adder.css";

export interface Offer {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
}

interface Props {
  readonly label: string;
  readonly offers: readonly Offer[];
  /** Whatever is typed is offered too. */
  readonly takesAny?: boolean;
  onAdd(name: string): void;
}

export function AddButton(props: {
  label: string;
  isOpen?: boolean;
  onPress(): void;
}): JSX.Element {
  return (
    <button
      type="button"
      class="quiet form-add"
      aria-expanded={props.isOpen}
      onClick={({ detail }) => detail < 2 && props.onPress()}
    >
      <Glyph path={GLYPHS.add} />
      {props.label}
    </button>
  );
}

/** A button that unfolds what may be added, with a box to narrow that down. */
export function Adder({ label, offers, takesAny, onAdd }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const holder = useRef<HTMLDivElement>(null);
  const isOpen = typed !== undefined;
  useLayoutEffect(() => {
    holder.current?.querySelector("input")?.focus();
    if (isOpen) holder.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const wanted = typed?.trim() ?? "";
  const isNew = takesAny && wanted && !offers.some(({ name }) => name === wanted);
  const found = [
    ...matching(offers, wanted),
    ...(isNew ? [{ name: wanted, label: `Add "${wanted}"` }] : []),
  ];
  const close = (): void => {
    holder.current?.querySelector("button")?.focus();
    setTyped(undefined);
  };
  const add = (offer: Offer | undefined): void => {
    if (!offer) return;
    close();
    onAdd(offer.name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const stops = [...(holder.current?.querySelectorAll<HTMLElement>("input, .form-offer") ?? [])];
    const at = stops.indexOf(event.target as HTMLElement);
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && at === 0) add(found[0]);
    else if (event.key === "ArrowDown") stops[at + 1]?.focus();
    else if (event.key === "ArrowUp") stops[at - 1]?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div ref={holder} class="form-adder">
      <AddButton label={label} isOpen={isOpen} onPress={() => setTyped(isOpen ? undefined : "")} />
      {isOpen && (
        <div class="form-offers">
          <input
            class="input"
            aria-label={takesAny ? "Key of the new entry" : "Find a field"}
            placeholder={takesAny ? "Type its key, then Enter" : "Find a field"}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onKeyDown={onKeyDown}
          />
          <ul>
            {found.map((offer) => (
              <li key={offer.name}>
                <button
                  type="button"
                  class="form-offer"
                  onClick={() => add(offer)}
                  onKeyDown={onKeyDown}
                >
                  <span>{offer.label}</span>{" "}
                  {"hint" in offer && offer.hint && (
                    <span class="hint">
                      <Worded text={offer.hint} />
                    </span>
                  )}
                </button>
              </li>
            ))}
          </ul>
          {found.length === 0 && wanted && <p class="hint">No field has those words.</p>}
        </div>
      )}
    </div>
  );
}

/** Adds an entry to a record whose keys name definitions. */
export function KeyPicker({
  type,
  onAdd,
}: {
  type: string;
  onAdd(name: string): void;
}): JSX.Element {
  const id = useId();
  return (
    <div>
      <label class="unseen" for={id}>
        Add an entry
      </label>
      <ReferencePicker
        id={id}
        type={type}
        value=""
        placeholder={`Choose the ${type} to add`}
        onChange={(name) => name && onAdd(name)}
      />
    </div>
  );
}

/** The closer its label is to the words, the earlier. */
function matching(offers: readonly Offer[], words: string): Offer[] {
  const wanted = words.toLowerCase();
  const tests = [
    ({ label }: Offer) => label.toLowerCase() === wanted,
    ({ label }: Offer) => label.toLowerCase().startsWith(wanted),
    (offer: Offer) => Object.values(offer).join(" ").toLowerCase().includes(wanted),
  ];
  return [...new Set(tests.flatMap((test) => offers.filter(test)))];
}
