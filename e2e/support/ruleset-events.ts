import type { ServerEvent } from "hearthwild/protocol";

const link = (text: string, command: string) => ({ text, command });

/** What `rpg` adds to the page, and the tests' small game has not: figures, marks and a trade. */
export const RULESET_EVENTS: readonly ServerEvent[] = [
  {
    type: "vitals",
    bars: [
      { name: "wick", value: 9, max: 12 },
      { name: "tallow", value: 30, max: 80 },
    ],
    figures: [
      { name: "level", value: 12 },
      { name: "gold", value: 12_345 },
    ],
  },
  {
    type: "marks",
    marks: [
      { room: "square", name: "Candle Square", label: "Home", icon: "home" },
      { room: "vault", name: "Wax Vault", label: "Your corpse", icon: "grave" },
    ],
  },
  {
    type: "pane",
    id: "hearthwild.trade",
    title: ["Trade"],
    rows: [
      ["You give"],
      { label: [link("a hood", "look hood")], value: [link("Remove", "trade remove hood")] },
      { label: [link("Confirm", "trade confirm 2")], value: [link("Cancel", "trade cancel")] },
      {
        label: ["12,345 gold"],
        value: [1, 10, 100, 1000].flatMap((sum) => [" ", link(`+${sum}`, `trade add ${sum} gold`)]),
      },
    ],
  },
];
