import { defineGame } from "hearthwild";
import { startTestGame } from "hearthwild/testing";
import { findRoom } from "../../../staff/building/subjects/find-room.ts";
import { move } from "../../travel/move.ts";

export const TOWN = `
area: town
name: Town
start: square
rooms:
  square: { name: Square, at: [0, 0], exits: { north: gate, east: store }, contents: [coin] }
  store: { name: Store, at: [1, 0] }
  gate: { name: Gate, at: [0, 1], exits: { north: "0,2" } }
kinds:
  coin: { is: item, material: iron }
`;

export const WILDS = `
area: wilds
frontiers:
  wilds: { settlement: ["{area} lies {direction}."] }
biomes:
  sea: { elevation: [-1, 0], blocks: true, symbol: "~", nearby: ["The sea lies {direction}."] }
  meadow:
    elevation: [0, 1]
    is: field
    descriptions: ["The grass is {long|short}."]
    nearby: ["Grass grows {direction}."]
    regions: ["The {place} Meadows"]
  road: { feature: road, symbol: "=", onward: ["It runs {direction}."] }
kinds:
  field: { is: room, abstract: true, properties: [damp] }
`;

export const game = defineGame({ name: "frontier", world: "unused" });

export function files({ town = TOWN, wilds = WILDS } = {}) {
  return { "town.yaml": town, "wilds.yaml": wilds };
}

/** A town with one gate, north of its square, and a builder in it. */
export async function startSmallWorld(texts = {}, options = {}) {
  const world = await startTestGame({ game, yaml: files(texts), ...options });
  const ada = await world.join("Ada", { role: "builder" });
  const goTo = (address, player = ada) =>
    world.turn(() => move(player.thing, findRoom(player.thing, address)));
  return { world, ada, goTo };
}

export const times = (count, line) => Array(count).fill(line);

/** Where a player is, by the last `room` event. */
export function whereIs(player) {
  const { x, y } = player.last("room");
  return `${x},${y}`;
}

export const waysOut = (player) => player.last("room").exits.map(({ direction }) => direction);
