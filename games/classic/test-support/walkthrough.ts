import type { Party } from "./party.ts";

// Each of these starts and ends in the square, and follows the directions that the townsfolk give.

export async function takeTour(party: Party): Promise<void> {
  await party.type("north, get hat, wear hat, south");
  await party.hunt("north, west", "dummy", "It had it coming");
  await party.type("south, list, buy bun, east");
  await party.type("east, north, buy poker, wield poker, south, west");
}

export async function takeLevels(party: Party): Promise<void> {
  await party.type("north, north, west");
  await party.type("east, north, west, read gauge, east, south, south, south");
  await party.type("south, south, south, west, west, read gauge");
  await party.type("east, east, east, east, read gauge, west, west, north, north, north");
  await party.type("north, north, west, talk to surveyor, east, south, south");
}

export async function serveWarrant(party: Party): Promise<void> {
  await party.type("west, west, north, south, east, east");
  await party.rest();
  await party.hunt("south, south, south, west", "goose", "The warrant is served");
  await party.type("east, north, north, north");
  await party.type("west, west, north, south, east, east");
}

export async function deliverLetter(party: Party): Promise<void> {
  await party.type("south, south, east, west, north, north");
  await party.type("west, west, south, unlock hatch, open hatch, down, read letter");
  await party.type("north, east, east, south, south, east, give letter to Miss Loam");
  await party.type("west, up, east, west, north, north");
}
