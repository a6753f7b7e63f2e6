import { defineEffect, type Effect, plus, text, the } from "hearthwild";
import { accuracy, armor, damage } from "hearthwild/rpg";
import { attributes } from "../heroes/attributes.ts";

export const rage = defineEffect({
  name: "rage",
  duration: "30s",
  again: "ignore",
  modifiers: () => [plus(attributes.strength, 4), plus(armor, -2)],
  begins: "The edges of the world turn red.",
  ends: "Your rage burns out.",
  othersSee: {
    ends: (bearer) => text`${the(bearer)} calms down.`,
  },
});

export const ward = defineEffect({
  name: "ward",
  duration: "3m",
  again: "replace",
  modifiers: ({ power }) => [plus(armor, 1 + power)],
  begins: "The air around you hardens like glass.",
  ends: "Your ward thins, and is gone.",
  othersSee: {
    ends: (bearer) => text`${the(bearer)} is no longer warded.`,
  },
});

export const evasion = defineEffect({
  name: "evasion",
  duration: "12s",
  again: "refresh",
  modifiers: () => [plus(armor, 4)],
  ends: "Your feet slow down.",
  othersSee: {
    ends: (bearer) => text`${the(bearer)} stops weaving.`,
  },
});

export const dazed = defineEffect({
  name: "dazed",
  duration: "6s",
  again: "refresh",
  harmful: true,
  modifiers: () => [plus(accuracy, -3)],
  begins: "Your head rings.",
  ends: "Your head clears.",
  othersSee: {
    begins: (bearer) => text`${the(bearer)} reels.`,
    ends: (bearer) => text`${the(bearer)} steadies.`,
  },
});

export const sundered = defineEffect({
  name: "sundered",
  duration: "20s",
  again: { stack: 3 },
  harmful: true,
  modifiers: ({ stacks }) => [plus(armor, -stacks)],
  begins: "Your guard is broken.",
  ends: "You get your guard back.",
  othersSee: {
    begins: (bearer) => text`${the(bearer)} is thrown off guard.`,
    ends: (bearer) => text`${the(bearer)} is on guard again.`,
  },
});

export const chill = defineEffect({
  name: "chill",
  duration: "16s",
  again: { stack: 3 },
  harmful: true,
  modifiers: ({ stacks }) => [plus(accuracy, -stacks), plus(damage, -stacks)],
  begins: "Cold gets into your joints.",
  ends: "The feeling comes back to your fingers.",
  othersSee: {
    begins: (bearer) => text`${the(bearer)} stiffens with cold.`,
    ends: (bearer) => text`${the(bearer)} thaws.`,
  },
});

export const weakness = defineEffect({
  name: "weakness",
  duration: "30s",
  again: "replace",
  harmful: true,
  modifiers: ({ power }) => [plus(damage, -power)],
  begins: "Your arms feel like wet rope.",
  ends: "Your strength returns.",
  othersSee: {
    begins: (bearer) => text`${the(bearer)} sags.`,
    ends: (bearer) => text`${the(bearer)} straightens up.`,
  },
});

export const effects: readonly Effect[] = [rage, ward, evasion, dazed, sundered, chill, weakness];
