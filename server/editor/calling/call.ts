import type { z } from "zod";
import type { Answer, Ask, CallName } from "../../../shared/editor/calls.ts";
import type { Thing } from "../../engine/core/thing.ts";

/** Something that the editor's page may ask. It is one turn, and a refusal takes all of it back. */
export interface Call<Asked, Answered> {
  readonly ask: z.ZodType<Asked>;
  /** It changes the world, and so counts towards the builder's rate of commands. */
  readonly isCommand?: boolean;
  /** The builder has the role, but may be offline. Their rights in an area are for the call to check. */
  run(builder: Thing, ask: Asked): Answered;
}

export type CallOf<Name extends CallName> = Call<Ask<Name>, Answer<Name>>;
