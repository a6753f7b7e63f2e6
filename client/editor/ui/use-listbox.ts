import { useId, useLayoutEffect, useState } from "preact/hooks";

export interface Listbox<Option> {
  /** The option that Enter would take. */
  readonly active: Option | undefined;
  /** For the element that holds the options. */
  readonly listProps: { id: string; onMouseDown(event: Event): void };
  /** For the input, which keeps the focus. */
  readonly inputProps: {
    "aria-controls": string;
    "aria-autocomplete": "list";
    "aria-activedescendant": string | undefined;
  };
  optionProps(option: Option): {
    id: string;
    role: "option";
    "aria-selected": boolean;
    onPointerMove(): void;
  };
  /** @returns whether it was a key that moves through the options. */
  move(event: KeyboardEvent): boolean;
  reset(): void;
}

/** Moves through options from an input. The active one is known by its `id`, so it stays when others arrive. */
export function useListbox<Option extends { readonly id: string }>(
  options: readonly Option[],
  usual?: Option,
): Listbox<Option> {
  const id = useId();
  const [chosen, setChosen] = useState<string>();
  const active = options.find((option) => option.id === chosen) ?? usual;
  const elementOf = (option: Option): string => `${id}-${options.indexOf(option)}`;
  const activeElement = active && elementOf(active);
  useLayoutEffect(() => {
    document.getElementById(activeElement ?? "")?.scrollIntoView({ block: "nearest" });
  }, [activeElement]);
  return {
    active,
    listProps: { id, onMouseDown: (event) => event.preventDefault() },
    inputProps: {
      "aria-controls": id,
      "aria-autocomplete": "list",
      "aria-activedescendant": activeElement,
    },
    optionProps: (option) => ({
      id: elementOf(option),
      role: "option",
      "aria-selected": option === active,
      onPointerMove: () => setChosen(option.id),
    }),
    move(event) {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return false;
      event.preventDefault();
      const at = active ? options.indexOf(active) : -1;
      const next = event.key === "ArrowDown" ? (at + 1) % options.length : Math.max(at, 0) - 1;
      setChosen(options.at(next)?.id);
      return true;
    },
    reset: () => setChosen(undefined),
  };
}
