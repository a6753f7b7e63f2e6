import { defineEffect, type Effect, plus } from "hearthwild";
import { accuracy, armor, damage } from "hearthwild/rpg";
import { attributes } from "../heroes/attributes.ts";

export const rage = defineEffect({
  name: "rage",
  duration: "30s",
  again: "ignore",
  modifiers: () => [plus(attributes.strength, 4), plus(armor, -2)],
  begins: "The edges of the world turn red.",
  ends: "Your rage burns out.",
});

export const ward = defineEffect({
  name: "ward",
  duration: "3m",
  again: "replace",
  modifiers: ({ power }) => [plus(armor, 1 + power)],
  begins: "The air around you hardens like glass.",
  ends: "Your ward thins, and is gone.",
});

export const evasion = defineEffect({
  name: "evasion",
  duration: "12s",
  again: "refresh",
  modifiers: () => [plus(armor, 4)],
  ends: "Your feet slow down.",
});

export const dazed = defineEffect({
  name: "dazed",
  duration: "6s",
  again: "refresh",
  harmful: true,
  modifiers: () => [plus(accuracy, -3)],
  begins: "Your head rings.",
  ends: "Your head clears.",
});

export const sundered = defineEffect({
  name: "sundered",
  duration: "20s",
  again: { stack: 3 },
  harmful: true,
  modifiers: ({ stacks }) => [plus(armor, -stacks)],
  begins: "Your guard is broken.",
  ends: "You get your guard back.",
});

export const chill = defineEffect({
  name: "chill",
  duration: "16s",
  again: { stack: 3 },
  harmful: true,
  modifiers: ({ stacks }) => [plus(accuracy, -stacks), plus(damage, -stacks)],
  begins: "Cold gets into your joints.",
  ends: "The feeling comes back to your fingers.",
});

export const weakness = defineEffect({
  name: "weakness",
  duration: "30s",
  again: "replace",
  harmful: true,
  modifiers: ({ power }) => [plus(damage, -power)],
  begins: "Your arms feel like wet rope.",
  ends: "Your strength returns.",
});

export const effects: readonly Effect[] = [rage, ward, evasion, dazed, sundered, chill, weakness];
