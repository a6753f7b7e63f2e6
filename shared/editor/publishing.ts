import type { Problem } from "./values.ts";

/** What is amiss in an area as it is saved. */
export interface Review {
  /** The errors are first. */
  readonly problems: readonly Problem[];
  /** How many more there are than are listed. */
  readonly unlisted: number;
  /** Players start in it, or can come from somewhere that is no draft. Absent if it has no rooms. */
  readonly hasWayIn?: boolean;
}

export interface Builders {
  /** Admins may build too, and are not listed for that. */
  readonly builders: readonly { readonly name: string; readonly isOwner: boolean }[];
  /** Whether the one who asks may grant and revoke. */
  readonly mayGrant: boolean;
}

export interface PublishingCalls {
  problems(ask: { readonly area: string }): Review;
  builders(ask: { readonly area: string }): Builders;
  /** As `@area grant` and `@area revoke`. */
  grant(ask: {
    readonly area: string;
    readonly name: string;
    readonly isGranted: boolean;
  }): Builders;
  /** The area's file, as an export of the whole world has it. */
  download(ask: { readonly area: string }): { readonly file: string; readonly text: string };
}
