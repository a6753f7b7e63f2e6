import {
  type Behavior,
  defineBehavior,
  isGenerated,
  type LandmarkSighting,
  landmarksNear,
  namesOfSigners,
  type Signature,
  type Thing,
  type World,
  z,
} from "hearthwild";
import { type Site, siteOf } from "../sites/definitions.ts";

export const signature = z.strictObject({ id: z.string(), account: z.string(), at: z.number() });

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

/** The landmark that a room was made as. One that was found before places could be named has none. */
export function landmarkIn(room: Thing): LandmarkSighting | undefined {
  return isGenerated(room) ? landmarksNear(room, 0)[0] : undefined;
}

export function siteIn(room: Thing): Site | undefined {
  const landmark = landmarkIn(room);
  return landmark && siteOf(room.world, landmark);
}

export function sortOf(room: Thing): string {
  return siteIn(room)?.sort ?? "landmark";
}

/** Someone's name as it is now. Undefined if they have been erased. */
export function nameOfSigner(world: World, signer: Signature | undefined): string | undefined {
  return signer && namesOfSigners(world, [signer]).get(signer.id);
}
