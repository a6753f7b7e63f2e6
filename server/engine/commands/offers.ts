import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import type { Command } from "./command.ts";

/** A command, and the Thing at hand that brings it. */
export interface Offer {
  readonly command: Command;
  readonly source: Thing;
}

/** Finds which of some commands an actor means, by what is at hand and what the rest of their line names. */
export const FindOffer = defineService<
  (actor: Thing, commands: readonly Command[], args: string) => Offer | undefined
>(() => () => undefined);

export function offers(thing: Thing, { offeredBy }: Command): boolean {
  if (offeredBy === undefined) return false;
  return typeof offeredBy === "string" ? thing.is(offeredBy) : thing.has(offeredBy);
}
