import type { Chart } from "./chart.ts";
import { countPlaced, type Exit, type Room } from "./rooms.ts";

export function describeExit(chart: Chart, exit: Exit): string {
  const { direction, door, isOneWay, toName } = exit.way;
  const notes = [toName && "in another area", door && `${door} door`, isOneWay && "one-way"];
  return [`${direction} to ${chart.nameBeyond(exit)}`, ...notes.filter(Boolean)].join(", ");
}

export function describeRoom(chart: Chart, room: Room): string {
  const exits = room.ways.map((way) => describeExit(chart, { from: room, way }));
  const placed = countPlaced(room.value);
  const sentences = [
    chart.levels.length > 1 ? `${room.name}, level ${room.at[2]}.` : `${room.name}.`,
    exits.length > 0 ? `Exits: ${exits.join("; ")}.` : "No exits.",
    placed > 0 && `${placed} placed here.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
