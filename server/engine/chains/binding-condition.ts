import type { Way } from "hearthwild/protocol";
import { z } from "zod";
import { withDescendants } from "../core/events.ts";
import { ownerOf, type Part } from "../core/part.ts";
import { defineService } from "../core/service.ts";
import type { Thing } from "../core/thing.ts";
import { asList, kindToMatch, oneOrMany, roomReference } from "../schema/marks.ts";
import { way } from "../schema/way.ts";
import { circumstanceReference, isSo } from "./circumstances.ts";
import { flag, hasFlag } from "./flags.ts";
import { keywords, mentions } from "./keywords.ts";
import { RoomAddresses } from "./room-addresses.ts";
import type { TriggerOccasion } from "./trigger.ts";

/** Says whether a Thing is a room that the server has made up, and no author. */
export const GeneratedRooms = defineService<(thing: Thing) => boolean>(() => () => false);

const aboutSomeone = z.strictObject({
  is: kindToMatch.optional().describe("Is of this kind"),
  flag: oneOrMany(flag).optional().describe("Has each of these flags"),
  noFlag: oneOrMany(flag).optional().describe("Has none of these flags"),
  carries: oneOrMany(kindToMatch).optional().describe("Carries one of each of these kinds"),
  lacks: oneOrMany(kindToMatch).optional().describe("Carries none of these kinds"),
} satisfies Record<keyof ThingCondition, z.ZodType>);

/** The schema of an `if`, for a section or a behavior that has one. Test it with `conditionHolds`. */
export const bindingCondition = z.strictObject({
  self: aboutSomeone.optional().describe("The Thing or part that has the binding"),
  actor: aboutSomeone.optional().describe("Whoever caused the event"),
  item: kindToMatch.optional().describe("The event's item is of this kind"),
  direction: way.optional().describe("The direction or the named exit that the actor takes"),
  room: oneOrMany(roomReference).optional().describe("The Thing is in one of these rooms"),
  generated: z
    .boolean()
    .optional()
    .describe("The Thing is in a generated room, or with false is not"),
  when: oneOrMany(circumstanceReference)
    .optional()
    .describe("Each of these circumstances holds where the Thing is, such as night"),
  unless: oneOrMany(circumstanceReference).optional().describe("None of these circumstances holds"),
  says: keywords.optional().describe("What was said or asked has one of these words or phrases"),
  chance: z.number().min(0).max(100).optional().describe("A percentage"),
} satisfies Record<keyof BindingCondition, z.ZodType>);

/**
 * The schema of an `if` about how things stand. It has nothing that only an event has, and no
 * `chance`, which a player could roll again by trying again.
 */
export const standingCondition = bindingCondition.omit({
  item: true,
  direction: true,
  says: true,
  chance: true,
});

/** What a binding's `if` asks of its own Thing or of the actor. Each item of a list must hold. */
export type ThingCondition = {
  /** It is of this kind. */
  readonly is?: string;
  readonly flag?: string | readonly string[];
  readonly noFlag?: string | readonly string[];
  /** It holds a Thing of this kind, however deep. */
  readonly carries?: string | readonly string[];
  readonly lacks?: string | readonly string[];
};

/** A binding's `if`. The handler is called only when all that it names holds. */
export type BindingCondition = {
  readonly self?: ThingCondition;
  readonly actor?: ThingCondition;
  /** The event's item is of this kind. */
  readonly item?: string;
  readonly direction?: Way;
  /** The Thing is in one of these authored rooms. */
  readonly room?: string | readonly string[];
  /** The Thing is in a generated room, or with `false` is not. */
  readonly generated?: boolean;
  /** Each of these `circumstances` of the game's modules holds where the Thing is. */
  readonly when?: string | readonly string[];
  /** None of these does. */
  readonly unless?: string | readonly string[];
  /** What was said has one of these words or phrases. */
  readonly says?: string | readonly string[];
  /** A percentage. */
  readonly chance?: number;
};

/**
 * Tests an `if`, as a binding on `subject` would.
 *
 * @example
 * ```ts
 * if (conditionHolds({ actor: { flag: "rats=slain" } }, thing, { actor })) say(thing, "My hero!");
 * ```
 */
export function conditionHolds(
  condition: BindingCondition,
  subject: Thing | Part,
  occasion: TriggerOccasion = {},
): boolean {
  const { item, direction, room, generated, when, unless, says, chance } = condition;
  const self = ownerOf(subject);
  return (
    describes(condition.self, subject) &&
    describes(condition.actor, occasion.actor) &&
    (item === undefined || occasion.item?.is(item) === true) &&
    (direction === undefined || occasion.direction === direction) &&
    (room === undefined || isInOneOf(self, asList(room))) &&
    (generated === undefined ||
      generated === [self, ...self.ancestors].some(self.world.use(GeneratedRooms))) &&
    asList(when).every((circumstance) => isSo(circumstance, self)) &&
    !asList(unless).some((circumstance) => isSo(circumstance, self)) &&
    (says === undefined || mentions(occasion.words, says)) &&
    (chance === undefined || self.world.random.chance(chance))
  );
}

function isInOneOf(self: Thing, rooms: readonly string[]): boolean {
  const addressOf = self.world.use(RoomAddresses)(self);
  const addresses = addressOf ? rooms.map(addressOf) : rooms;
  return [self, ...self.ancestors].some(({ origin, id }) => addresses.includes(origin ?? id));
}

function describes(about: ThingCondition | undefined, subject: Thing | Part | undefined): boolean {
  if (!about || !subject) return !about;
  const thing = ownerOf(subject);
  const carries = (kind: string): boolean =>
    withDescendants(thing.children).some((item) => item.is(kind));
  return (
    (about.is === undefined || thing.is(about.is) || subject.template.lineage.has(about.is)) &&
    asList(about.flag).every((written) => hasFlag(subject, written)) &&
    !asList(about.noFlag).some((written) => hasFlag(subject, written)) &&
    asList(about.carries).every(carries) &&
    !asList(about.lacks).some(carries)
  );
}
