import ms from "ms";
import { z } from "zod";
import { defineBehavior } from "../../engine/core/behavior-type.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Speaking } from "../../features/speech/speech.ts";
import { timestamp } from "./terms.ts";

const sanction = z.object({
  reason: z.string(),
  /** By the world's clock, so that it runs out while the server is down too. Absent if it has no end. */
  until: z.number().optional(),
});

export type Sanction = Readonly<z.output<typeof sanction>>;
export type SanctionKind = "mute" | "ban";

export const SANCTIONED = { mute: "muted", ban: "banned" } as const;

export const Sanctions = defineBehavior({
  name: "sanctions",
  internal: true,
  keptFromDrafts: true,
  state: { mute: sanction.optional(), ban: sanction.optional() },
  listen(on) {
    on(Speaking, ({ thing }, { cancel }) => {
      const notice = noticeOf(thing, "mute");
      if (notice !== undefined) cancel(notice);
    });
  },
});

/** The mute or ban that holds now, if one does. */
export function sanctionOn(character: Thing, kind: SanctionKind): Sanction | undefined {
  const found = character.find(Sanctions)?.state[kind];
  return found?.until === undefined || found.until > character.world.clock.now()
    ? found
    : undefined;
}

export function setSanction(character: Thing, kind: SanctionKind, to: Sanction | undefined): void {
  (character.find(Sanctions) ?? character.attach(Sanctions, {})).update({ [kind]: to });
}

/** "You are muted for 2 hours, until …. Reason: …", or undefined if they are not. */
export function noticeOf(
  character: Thing,
  kind: SanctionKind,
  subject = "You are",
): string | undefined {
  const found = sanctionOn(character, kind);
  const now = character.world.clock.now();
  return found && `${subject} ${SANCTIONED[kind]} ${describeSanction(found, now)}`;
}

export function describeSanction({ until, reason }: Sanction, now: number): string {
  const term =
    until === undefined
      ? "until further notice"
      : `for ${ms(Math.max(1000, until - now), { long: true })}, until ${timestamp(until)}`;
  return reason === "" ? `${term}.` : `${term}. Reason: ${reason}`;
}
