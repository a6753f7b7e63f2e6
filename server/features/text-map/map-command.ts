import type { Span, StyledSpan } from "hearthwild/protocol";
import { defineCommand } from "../../engine/commands/command.ts";
import { canSee } from "../../engine/core/perception.ts";
import { languageOf, settledFor } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { MapMark } from "../../engine/modules/view-types.ts";
import { smallWords } from "../../engine/words/language.ts";
import type { Message } from "../../engine/words/phrase.ts";
import { series, styled } from "../../engine/words/spans.ts";
import { marksOf, refreshMarks } from "../atlas/marks.ts";
import { FrontierRoom, pointOf } from "../frontier/frontier-room.ts";
import { geographyOf } from "../frontier/geography.ts";
import { formatPoint } from "../space/coordinates.ts";
import { namedExitsAround } from "../space/exit-names.ts";
import { exitLabel, exitView } from "../views/exit-views.ts";
import { roomView } from "../views/room-view.ts";
import { describeFrontier, FRONTIER_REACH } from "./describe-frontier.ts";
import { describeMarks } from "./describe-marks.ts";
import { describeRooms } from "./describe-rooms.ts";
import { drawFrontier } from "./draw-frontier.ts";
import { drawRooms } from "./draw-rooms.ts";
import { BLANK, type Drawing, mapSays } from "./drawing.ts";
import { surveyOf } from "./survey.ts";

/** The two ways to tell of the same surroundings. */
interface Surroundings {
  draw(marks: readonly Required<MapMark>[]): Drawing;
  describe(): Message[];
}

export const map = defineCommand({
  name: "map",
  usage: ["map", "map words"],
  topic: "moving",
  quiet: true,
  help: "Draws your surroundings, with north at the top. `map words` describes them, as a screen reader gets them.",
  run({ world, actor, room, args }) {
    const inWords = smallWords(languageOf(world), "words").includes(args.toLowerCase());
    const land = room.has(FrontierRoom) ? room.area : undefined;
    if (!canSee(actor, room) || (land && !canSee(actor, land))) refuse(mapSays.unseen());
    const { name, area } = roomView(actor, room);
    const [surroundings, marks] = [surroundingsOf(actor, room), marksOf(actor)];
    const words = linesOf(actor, surroundings.describe());
    const place = room.has(FrontierRoom) ? ` (${formatPoint(pointOf(room))})` : "";
    actor.tell([styled("title", `${area || name}${place}`)]);
    if (inWords) actor.tell(words);
    else showDrawing(actor, surroundings.draw(marks), words);
    for (const line of describeMarks(actor, room, marks)) actor.tell(line);
    refreshMarks(actor);
  },
});

/** A screen reader skips the picture, and reads `alt` in place of its key. */
function showDrawing(viewer: Thing, { rows, legend }: Drawing, alt: readonly Span[]): void {
  const symbols = series([...legend].map(([meaning, symbol]) => [`${meaning} (`, symbol, ")"]));
  const paragraph = { type: "text", channel: "info" } as const;
  viewer.send({ ...paragraph, spans: spansOf(rows), preformatted: true, art: true });
  const named = namedExitsAround(viewer)
    .filter(({ thing }) => canSee(viewer, thing))
    .map((exit) => exitLabel(exitView(viewer, exit)));
  const notes = [mapSays.key({ symbols })];
  if (named.length > 0) notes.push(mapSays.undrawn({ exits: series(named) }));
  viewer.send({ ...paragraph, spans: linesOf(viewer, notes), alt });
}

function linesOf(viewer: Thing, lines: readonly Message[]): Span[] {
  return lines.flatMap((line) => ["\n", ...settledFor(viewer, line)]).slice(1);
}

/** A picture is as wide as fits the screen, so that no line is wrapped. */
function surroundingsOf(viewer: Thing, room: Thing): Surroundings {
  const columns = viewer.session?.size.columns ?? 80;
  const fitting = (most: number, width: number): number =>
    Math.max(1, Math.min(most, Math.floor((columns - 5) / (2 * width))));
  const geography = room.has(FrontierRoom) && geographyOf(room.world);
  if (!geography)
    return {
      draw: (marks) => drawRooms(viewer, room, { x: fitting(6, 4), y: 5 }, marks),
      describe: () => describeRooms(viewer, room),
    };
  const survey = surveyOf(room.world, geography);
  const reach = { ...FRONTIER_REACH, x: fitting(FRONTIER_REACH.x, 2) };
  return {
    draw: (marks) => drawFrontier(viewer, survey, pointOf(room), reach, marks),
    describe: () => describeFrontier(viewer, room, geography, survey),
  };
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
