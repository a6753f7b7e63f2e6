import type { WorldLimits } from "../../engine/core/world.ts";
import { MAX_CONTENT_DEPTH } from "../../engine/kinds/bulk.ts";
import type { Library, Resolved } from "../../engine/kinds/library.ts";
import { inFigures } from "../../engine/words/english.ts";
import { Spawner } from "../spawning/spawner.ts";

/** The settings that bound what definitions can make. */
export type SizeLimits = Pick<WorldLimits, "thingsPerTurn" | "authoredThings">;

export const DEFAULT_SIZE_LIMITS: SizeLimits = { thingsPerTurn: 10_000, authoredThings: 250_000 };

interface Count {
  /** What its spawners, and those of its contents, keep alive. */
  readonly spawned: number;
  /** Its spawners lead into a ring of kinds, which has no sum and is bounded in play instead. */
  readonly breeds: boolean;
  readonly fault?: string;
}

const RING: Count = { spawned: 0, breeds: true };

/** Counts the Things that a template brings into the world: those that it holds, and those that it spawns. */
export class Headcount {
  readonly library: Library;
  readonly #perTurn: number;
  readonly #counts = new WeakMap<Resolved, Count>();

  constructor(library: Library, { thingsPerTurn }: SizeLimits) {
    this.library = library;
    this.#perTurn = thingsPerTurn;
  }

  of(resolved: Resolved): number {
    return resolved.bulk.things + this.#count(resolved, 0).spawned;
  }

  ofKind(kind: string): number {
    return this.of(this.library.resolve(kind));
  }

  /** Why no Thing may be made from it, or why its spawners could not do their work. */
  faultsOf(resolved: Resolved): readonly string[] {
    const { fault } = this.#count(resolved, 0);
    return fault ? [...resolved.faults, fault] : resolved.faults;
  }

  faultsOfKind(kind: string): readonly string[] {
    return this.faultsOf(this.library.resolve(kind));
  }

  /** Why one turn cannot make so many of it, if it cannot. */
  whyNotMade(resolved: Resolved, count: number): string | undefined {
    return this.faultsOf(resolved)[0] ?? this.turnFault(count * this.of(resolved));
  }

  /** Why so many Things cannot be made in play, if they cannot. */
  turnFault(things: number, maker = "This"): string | undefined {
    if (things <= this.#perTurn) return undefined;
    return `${maker} would make ${inFigures(things)} Things, and one turn may make ${this.#perTurn} (the limit thingsPerTurn). Make fewer, or of a kind that holds less.`;
  }

  #count(resolved: Resolved, depth: number): Count {
    const known = this.#counts.get(resolved);
    if (known || depth > MAX_CONTENT_DEPTH) return known ?? RING;
    // Only a ring meets this entry before it is replaced.
    this.#counts.set(resolved, RING);
    try {
      const count = this.#sum(resolved, depth);
      this.#counts.set(resolved, count);
      return count;
    } catch (error) {
      // A kind that had to be loaded is asked for again.
      this.#counts.delete(resolved);
      throw error;
    }
  }

  #sum({ template: { contents, behaviors } }: Resolved, depth: number): Count {
    const counts = contents.map((placement): Count => {
      const inner = this.#count(this.library.resolvePlacement(placement), depth + 1);
      return { ...inner, spawned: inner.spawned * (placement.count ?? 1) };
    });
    for (const { type, state } of behaviors)
      if (type === Spawner) counts.push(this.#brood(String(state.kind), Number(state.max), depth));
    return {
      spawned: counts.reduce((sum, { spawned }) => sum + spawned, 0),
      breeds: counts.some(({ breeds }) => breeds),
      fault: counts.find(({ fault }) => fault)?.fault,
    };
  }

  #brood(kind: string, max: number, depth: number): Count {
    const young = this.library.resolve(kind);
    const { spawned: theirs, breeds, fault } = this.#count(young, depth + 1);
    const spawned = max > 0 ? max * (young.bulk.things + (breeds ? 0 : theirs)) : 0;
    return { spawned, breeds, fault: fault ?? this.turnFault(spawned, `The spawner of "${kind}"`) };
  }
}
