import { flagFor } from "../../circle/facts/facts.ts";
import { table } from "../read/flags.ts";
import type { Extra } from "../read/records.ts";
import type { CircleRoom } from "../read/room.ts";
import { DARK_AT_NIGHT } from "./common-area.ts";
import { type Conversion, those, unlessEmpty, type Yaml } from "./conversion.ts";
import { convertExits } from "./exits.ts";
import type { FirstReset, Placed } from "./resets.ts";
import { scriptsBehavior } from "./scripts.ts";
import type { ConvertedShop } from "./shops.ts";

const TERRAINS = table("indoors town meadow forest hills mountains river lake air underwater");
/** The flags for sectors that not everyone can enter. */
const NEEDS: Readonly<Record<string, string>> = {
  lake: "needs-boat",
  air: "needs-flight",
  underwater: "needs-air",
};
const CONVERTED = table(
  "DARK DEATH NOMOB INDOORS PEACEFUL SOUNDPROOF TUNNEL PRIVATE GODROOM NOMAGIC NOTRACK",
);

type Shops = ReadonlyMap<Placed["record"], ConvertedShop>;

export function convertRoom(
  conversion: Conversion,
  room: CircleRoom,
  reset: FirstReset,
  shops: Shops,
): Yaml {
  const { ledger, directory } = conversion;
  const { at, flags, extras } = room;
  const terrain = TERRAINS[room.sector];
  ledger.omitEach(
    "Rooms: flags",
    at,
    flags.filter((flag) => !CONVERTED.includes(flag)),
  );
  if (!terrain) ledger.omit("Rooms: unknown sectors", at, `sector ${room.sector}`);
  const scenery = [...extras, ...viewsFrom(room)].map(sceneryFrom);
  ledger.count("extra descriptions", scenery.length);

  const placement = (placed: Placed): Yaml | string => {
    const { record, contents, slot } = placed;
    // A shop makes its own stock.
    const stock: readonly Placed["record"][] = shops.get(record)?.stock ?? [];
    const held = contents.filter(
      (item) => item.slot || item.contents.length > 0 || !stock.includes(item.record),
    );
    const scripts = reset.scripts.ofPlacement(placed, room);
    // Circle lets a reset put things in any object, and they would be lost in one that did not open.
    const isStuffed = "wear" in record && record.type !== "container" && held.length > 0;
    const container = isStuffed ? { capacity: held.length } : undefined;
    const details = unlessEmpty({
      worn: slot,
      ...scripts,
      behaviors: unlessEmpty({ ...(scripts.behaviors as Yaml | undefined), container }),
      contents: unlessEmpty(held.map(placement)),
    });
    const kind = directory.reference(record, room);
    return details ? { kind, ...details } : kind;
  };
  return {
    name: room.colouredName || `Room ${room.vnum}`,
    description: room.description || undefined,
    attributes: terrain && { terrain },
    properties: unlessEmpty(propertiesOf(flags, terrain)),
    traits: darknessOf(flags, terrain),
    flags: unlessEmpty([
      ...flags.concat(NEEDS[terrain ?? ""] ?? []).map(flagFor),
      ...reset.scripts.variablesOf(room),
    ]),
    behaviors: unlessEmpty(scriptsBehavior(conversion, room, reset.scripts.attachedTo(room))),
    exits: unlessEmpty(convertExits(conversion, room, reset)),
    contents: unlessEmpty([...(reset.contents.get(room) ?? []).map(placement), ...scenery]),
  };
}

function propertiesOf(flags: readonly string[], terrain = "indoors"): string[] {
  return those({
    peaceful: flags.includes("PEACEFUL"),
    outdoors: !flags.includes("INDOORS") && !["indoors", "underwater"].includes(terrain),
    "no-wandering": flags.includes("NOMOB") || flags.includes("DEATH"),
  });
}

/** As in Circle, night falls by the sector alone, so a cave in the hills has it too. */
function darknessOf(flags: readonly string[], terrain = "indoors"): string[] | undefined {
  if (flags.includes("DARK")) return ["dark"];
  return ["indoors", "town"].includes(terrain) ? undefined : [DARK_AT_NIGHT];
}

/** An exit that leads nowhere is how Circle describes a direction. */
function viewsFrom({ exits }: CircleRoom): Extra[] {
  return [...exits]
    .filter(([, { to, description }]) => to === undefined && description !== "")
    .map(([direction, { keywords, description }]) => ({
      keywords: [...keywords, "view", direction],
      description,
    }));
}

function sceneryFrom({ keywords, description }: Extra): Yaml {
  return {
    kind: "scenery",
    name: `the ${keywords[0] ?? "detail"}`,
    keywords: keywords.length > 1 ? keywords : undefined,
    description: description || undefined,
  };
}
