import type { Path, Spot } from "./values.ts";

/** The most references that one call may ask about. */
export const MOST_NAMED = 200;

/** A definition that a reference may name. */
export interface Choice {
  readonly key: string;
  /** As it is written in the area that was asked about. */
  readonly reference: string;
  readonly name: string;
  /** The name of its area. What the game's code defines has none. */
  readonly from?: string;
  readonly mayEdit: boolean;
}

/** Something that fits a search. In an area that the builder may not edit, its path is empty. */
export interface Find extends Spot {
  readonly name: string;
  /** Of a placed thing, the name of its room. */
  readonly within?: string;
  /** The words around the match, if that is not in its name or its key. */
  readonly snippet?: string;
  readonly from?: string;
  readonly mayEdit: boolean;
}

/** A definition that names another. In an area that the builder may not edit, it has only its key and its area. */
export interface Use {
  readonly key: string;
  readonly from: string;
  readonly field?: { readonly name: string; readonly path: Path; readonly times: number };
}

interface Reference {
  /** The area that it is written in. */
  readonly area: string;
  readonly type: string;
}

interface Question {
  readonly text: string;
  /** The open area, which the page searches by itself. */
  readonly except?: string;
}

export interface Finds {
  readonly finds: readonly Find[];
  readonly hasMore: boolean;
}

export interface SearchingCalls {
  /** The best first. Text that starts with `mill/` is looked for in that area alone. */
  choices(ask: Reference & { readonly text: string; readonly isConcrete?: boolean }): {
    readonly choices: readonly Choice[];
    readonly hasMore: boolean;
  };
  /** By each reference as it is written, what it names. A kind has the name of a plain Thing of it. */
  named(ask: Reference & { readonly references: readonly string[] }): {
    readonly choices: Readonly<Record<string, Choice>>;
  };
  /** By name or key, in the whole world. A builder's next search of the same sort breaks it off. */
  findNames(ask: Question): Finds;
  /** By any other text, in the builder's own areas. */
  findText(ask: Question): Finds;
  /** What names a definition. `more` is how many are left out. */
  uses(ask: { readonly key: string }): { readonly uses: readonly Use[]; readonly more: number };
}
