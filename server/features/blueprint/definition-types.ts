import { z } from "zod";
import { sectionUnder } from "../../engine/chains/sections.ts";
import type { Vocabulary } from "../../engine/compiler/compiler.ts";
import { specSchemas } from "../../engine/kinds/spec-schemas.ts";
import type { DefinitionType } from "../../engine/schema/definition-type.ts";
import { duration } from "../../engine/schema/duration.ts";
import {
  formerKeys,
  kindToMatch,
  LONGEST,
  marks,
  roomReference,
  wording,
} from "../../engine/schema/marks.ts";
import { LONGEST_WAY, writtenWay } from "../../engine/schema/way.ts";
import { lockableState } from "../items/lockable.ts";
import { destination } from "../space/places.ts";

/** Every type of definition that a game's world files may hold, by name. An area's fields stand at the top of its file. */
export function definitionTypes(rules: Vocabulary): ReadonlyMap<string, DefinitionType> {
  const types = known.get(rules.definitions) ?? typesOf(rules);
  known.set(rules.definitions, types);
  return types;
}

const known = new WeakMap<object, ReadonlyMap<string, DefinitionType>>();

function typesOf(rules: Vocabulary): ReadonlyMap<string, DefinitionType> {
  const { options, kind, trait, material, attribute } = specSchemas(rules);
  const { description, colours, flags, events, behaviors } = options;
  const { contents: _none, ...doorOptions } = options;

  const area = z.strictObject({
    was: formerKeys,
    name: wording(LONGEST.name, [], z.string().min(1))
      .optional()
      .describe("What players see it called"),
    description,
    start: roomReference
      .optional()
      .describe("The room that new players start in. One area only may have this"),
    otherWaysIn: z
      .boolean()
      .optional()
      .describe("A script or a command leads here, so no room of it counts as unreachable"),
    draft: z.boolean().optional().describe("Admits only staff, and nothing gained in it leaves it"),
    reset: z
      .strictObject({
        every: duration,
        whenEmpty: z.boolean().optional().describe("Wait until no player is in the area"),
      })
      .optional()
      .describe(
        "Shuts doors as authored and replaces what is missing. Without this, nothing returns",
      ),
    flags,
    behaviors,
  });
  const exit = z.strictObject({
    to: destination.describe('The room beyond, or a place on the frontier such as "0,6"'),
    oneWay: z
      .boolean()
      .optional()
      .meta({ default: false, description: "Do not make the way back" }),
    back: writtenWay
      .optional()
      .meta({ type: "string", maxLength: LONGEST_WAY })
      .describe("The direction or the name of the way back"),
    door: z
      .strictObject({ ...doorOptions, ...lockableState })
      .optional()
      .describe("One door, seen from both sides"),
    description,
    colours,
    flags,
    events,
    behaviors,
  });
  const room = z.strictObject({
    was: formerKeys,
    is: kindToMatch.optional().meta({ title: "Based on", description: "A kind to inherit from" }),
    ...options,
    name: options.name.describe('Its heading: "The Mill Yard"'),
    at: z
      .array(z.int())
      .min(2, "Write [x, y] or [x, y, z]")
      .max(3, "Write [x, y] or [x, y, z]")
      .register(marks, { slotNames: ["x", "y", "z"] })
      .optional()
      .meta({ title: "Position", description: "Coordinates: x grows to the east, y to the north" }),
    exits: z
      .record(writtenWay, z.union([destination, exit]))
      .optional()
      .describe("By direction or by name. One in a direction also makes the way back"),
  });

  const types: DefinitionType[] = [
    { name: "area", section: "area", schema: area, isForBuilders: true, isPlanned: true },
    { name: "attribute", section: "attributes", schema: attribute },
    { name: "material", section: "materials", schema: material, isForBuilders: true },
    { name: "trait", section: "traits", schema: trait, isForBuilders: true },
    { name: "kind", section: "kinds", schema: kind, isForBuilders: true },
    ...[...rules.definitionTypes.values()].map((type) => sectionUnder(rules, type)),
    { name: "room", section: "rooms", schema: room, isForBuilders: true, isPlanned: true },
  ];
  return new Map(types.map((type) => [type.name, type]));
}
