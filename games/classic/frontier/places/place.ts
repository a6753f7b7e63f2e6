import {
  type Behavior,
  defineBehavior,
  namesOfSigners,
  type Signature,
  signature,
  type Thing,
  type World,
  z,
} from "hearthwild";
import { siteIn } from "../sites/site-in.ts";

const state = {
  finder: signature.optional(),
  /** The name that its finder gave it, and the one that its room had. */
  naming: z.strictObject({ name: z.string(), former: z.string(), at: z.number() }).optional(),
  /** The accounts whose names for it were taken back. */
  barred: z.array(z.string()).default([]),
};

export type PlaceBehavior = Behavior<typeof state>;

/** On the room of a landmark, a ruin or a lair, from when it is found. */
export const Place = defineBehavior({ name: "frontierPlace", internal: true, state });

export function sortOf(room: Thing): string {
  return siteIn(room)?.sort ?? "landmark";
}

/** Someone's name as it is now. Undefined if they have been erased. */
export function nameOfSigner(world: World, signer: Signature | undefined): string | undefined {
  return signer && namesOfSigners(world, [signer]).get(signer.id);
}
