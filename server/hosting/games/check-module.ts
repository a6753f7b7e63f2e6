import { SetupError } from "../../engine/core/setup-error.ts";
import type { Module } from "../../engine/modules/module.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import { listOf } from "../../engine/words/english.ts";
import { Stylesheets, stylesheetPath } from "../page/stylesheets.ts";
import type { Game } from "./game.ts";

const KEYS = Object.keys({
  name: true,
  title: true,
  welcome: true,
  world: true,
  worldDir: true,
  codeStamp: true,
  createPlayer: true,
  charactersPerAccount: true,
  mssp: true,
  uses: true,
  givesWay: true,
  behaviors: true,
  findable: true,
  commands: true,
  commandsFrom: true,
  around: true,
  fits: true,
  marks: true,
  withoutCommands: true,
  helpTopics: true,
  handlers: true,
  triggers: true,
  circumstances: true,
  stats: true,
  effects: true,
  kinds: true,
  traits: true,
  materials: true,
  harms: true,
  attributes: true,
  definitionTypes: true,
  check: true,
  perception: true,
  sentences: true,
  textsOf: true,
  messages: true,
  language: true,
  stylesheet: true,
  provides: true,
  listen: true,
  routes: true,
  jobs: true,
  onStart: true,
  onStop: true,
} satisfies Record<keyof Game, true>);

/** A game loads with no check of its types, so the likeliest slips in its definition are caught here. */
export function checkModule(module: Module): void {
  for (const [key, value] of Object.entries(module)) {
    if (!KEYS.includes(key))
      throw new SetupError("GAME_KEY", `A game or module has no "${key}".`, didYouMean(key, KEYS));
    const gap = Array.isArray(value) ? value.indexOf(undefined) : -1;
    if (gap >= 0) {
      throw new SetupError(
        "GAME_ENTRY",
        `Entry ${gap + 1} of \`${key}\` is undefined.`,
        "Check that its file exports it under that name, and that no two files import each other.",
      );
    }
  }
  checkPerception(module.perception);
  // Read now, so that a missing file is told by `check` too, and before a database is opened.
  if (module.stylesheet !== undefined) new Stylesheets([stylesheetPath(module.stylesheet)]);
  for (const used of module.uses ?? []) checkModule(used);
}

function checkPerception(perception: Module["perception"]): void {
  const hooks = ["canSee", "nameFor", "descriptionFor", "veils"];
  const cure = `Give an object with any of the functions ${listOf(hooks)}.`;
  if (perception !== undefined && (typeof perception !== "object" || Array.isArray(perception)))
    throw new SetupError("PERCEPTION", "A module's `perception` is no object.", cure);
  for (const [key, hook] of Object.entries(perception ?? {})) {
    if (key === "sightOnly" && typeof hook === "boolean") continue;
    if (!hooks.includes(key))
      throw new SetupError("PERCEPTION", `\`perception\` has no "${key}".`, didYouMean(key, hooks));
    if (typeof hook !== "function")
      throw new SetupError("PERCEPTION", `\`perception.${key}\` is no function.`, cure);
  }
}
