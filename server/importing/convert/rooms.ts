import { flagFor } from "../../circle/facts/facts.ts";
import { table } from "../read/flags.ts";
import type { Extra } from "../read/records.ts";
import type { CircleRoom } from "../read/room.ts";
import { DEATH_TRAP } from "./common-area.ts";
import { type Conversion, unlessEmpty, type Yaml } from "./conversion.ts";
import { convertExits } from "./exits.ts";
import type { FirstReset, Placed } from "./resets.ts";
import { scriptsBehavior } from "./scripts.ts";
import type { ConvertedShop } from "./shops.ts";

const TERRAINS = table("indoors town meadow forest hills mountains river lake air underwater");
const CONVERTED = ["NOMAGIC", "DEATH", "NOMOB", "PEACEFUL"];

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
    const details = unlessEmpty({
      worn: slot,
      ...reset.scripts.ofPlacement(placed, room),
      contents: unlessEmpty(held.map(placement)),
    });
    const kind = directory.reference(record, room);
    return details ? { kind, ...details } : kind;
  };
  return {
    name: room.colouredName || `Room ${room.vnum}`,
    description: room.description || undefined,
    attributes: terrain && { terrain },
    properties: flags.includes("PEACEFUL") ? ["peaceful"] : undefined,
    traits: flags.includes("DEATH") ? [DEATH_TRAP] : undefined,
    flags: unlessEmpty([...flags.map(flagFor), ...reset.scripts.variablesOf(room)]),
    behaviors: unlessEmpty(scriptsBehavior(conversion, room, reset.scripts.attachedTo(room))),
    exits: unlessEmpty(convertExits(conversion, room, reset)),
    contents: unlessEmpty([...(reset.contents.get(room) ?? []).map(placement), ...scenery]),
  };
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
