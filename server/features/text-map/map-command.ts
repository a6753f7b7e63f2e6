import type { StyledSpan } from "hearthwild/protocol";
import { defineCommand } from "../../engine/commands/command.ts";
import { canSee } from "../../engine/core/perception.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { series, styled } from "../../engine/words/spans.ts";
import { FrontierRoom, pointOf } from "../frontier/frontier-room.ts";
import { geographyOf } from "../frontier/geography.ts";
import { formatPoint } from "../space/coordinates.ts";
import { roomView } from "../views/room-view.ts";
import { drawFrontier } from "./draw-frontier.ts";
import { drawRooms } from "./draw-rooms.ts";
import { BLANK, type Drawing, mapSays } from "./drawing.ts";

export const map = defineCommand({
  name: "map",
  topic: "moving",
  help: "Draws your surroundings, with north at the top.",
  run({ actor, room }) {
    const land = room.has(FrontierRoom) ? room.area : undefined;
    if (!canSee(actor, room) || (land && !canSee(actor, land))) refuse(mapSays.unseen());
    const { name, area } = roomView(actor, room);
    const { rows, legend } = draw(actor, room, actor.session?.size.columns ?? 80);
    const place = room.has(FrontierRoom) ? ` (${formatPoint(pointOf(room))})` : "";
    const key = [...legend].map(([meaning, symbol]) => [`${meaning} (`, symbol, ")"]);
    actor.tell([styled("title", `${area || name}${place}`)]);
    actor.send({
      type: "text",
      channel: "info",
      spans: spansOf(rows),
      preformatted: true,
      art: true,
    });
    actor.tell(mapSays.key({ symbols: series(key) }));
  },
});

/** As wide as fits the screen, so that no line is wrapped. */
function draw(viewer: Thing, room: Thing, columns: number): Drawing {
  const { world } = room;
  const fitting = (most: number, width: number): number =>
    Math.max(1, Math.min(most, Math.floor((columns - 5) / (2 * width))));
  const geography = room.has(FrontierRoom) && geographyOf(world);
  return geography
    ? drawFrontier(world, geography, pointOf(room), { x: fitting(12, 2), y: 7 })
    : drawRooms(viewer, room, { x: fitting(6, 4), y: 5 });
}

/** Leaves out the empty margins, and joins neighbours that look alike. */
function spansOf(rows: Drawing["rows"]): StyledSpan[] {
  const isInk = (span: StyledSpan): boolean => span !== BLANK;
  const hasInk = (row: readonly StyledSpan[]): boolean => row.some(isInk);
  const margin = Math.min(...rows.filter(hasInk).map((row) => row.findIndex(isInk)));
  const characters = rows
    .slice(rows.findIndex(hasInk), rows.findLastIndex(hasInk) + 1)
    .flatMap((row) => [{ text: "\n" }, ...row.slice(margin, row.findLastIndex(isInk) + 1)])
    .slice(1);
  const spans: StyledSpan[] = [];
  for (const next of characters) {
    const last = spans.at(-1);
    if (last && (last.style === next.style || next === BLANK))
      spans[spans.length - 1] = { ...last, text: last.text + next.text };
    else spans.push(next);
  }
  return spans;
}
