import type { Module } from "../../engine/modules/module.ts";
import { playersInWorld } from "../characters/find-player.ts";
import { Reconciled } from "../live-update/affected.ts";
import { reviewVerbs } from "../views/verbs-view.ts";
import { aliasSays } from "./alias-sentences.ts";
import { alias, moveOldAliases, tendAliases, unalias } from "./aliases.ts";
import { Connected } from "./connecting.ts";
import { help, helpSays } from "./help.ts";
import { HelpPages } from "./help-pages.ts";
import { helpTexts } from "./help-texts.ts";
import { quit, quitSays } from "./quit.ts";
import { pageSays } from "./show-help-page.ts";
import { who, whoSays } from "./who.ts";

export const players: Module = {
  commands: [who, quit, alias, unalias, help],
  sentences: [whoSays, quitSays, helpSays, pageSays, aliasSays],
  definitionTypes: [HelpPages],
  textsOf: helpTexts,
  listen(on) {
    on(Connected, ({ player }) => moveOldAliases(player));
    on(Reconciled, ({ world, revision }) => {
      if (!revision.isLibraryNew) return;
      for (const { parent } of playersInWorld(world))
        if (parent) world.beforeTurnEnds(parent, reviewVerbs);
    });
    tendAliases(on);
  },
};
