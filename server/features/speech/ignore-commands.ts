import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { link, series } from "../../engine/words/spans.ts";
import { findCharacter, idOfCharacter } from "../characters/find-player.ts";
import { foldName } from "../characters/names.ts";
import { usernameOf } from "../characters/player.ts";
import { findPlayerFor, playerNameFor } from "../matching/find-in-world.ts";
import { Hearing, hearingOf, Ignored } from "./hearing.ts";

export const ignoreSays = defineSentences("ignore", {
  list: "You are ignoring {names}.",
  none: "You are ignoring nobody.",
  unknown: "No character has that name.",
  self: "You cannot ignore yourself.",
  already: "You are already ignoring {name}.",
  tooMany: "You can ignore {most} players at most.",
  begun: "You are now ignoring {name}. To stop, {undo}.",
  whom: "Stop ignoring whom?",
  notIgnored: 'You are ignoring nobody by that name. Type "ignore" for the list.',
  ended: "You will hear {name} again.",
});

const MAX_IGNORED = 200;

const ignore = defineCommand({
  name: "ignore",
  usage: ["ignore", "ignore PLAYER"],
  topic: "talking",
  quiet: true,
  help: "Hides all that a player says, emotes, tells you, offers you or writes on a channel, until you unignore them. Alone, it lists whom you ignore.",
  run({ world, actor, args }) {
    const ignored = actor.find(Hearing)?.state.ignored ?? {};
    const names = Object.values(ignored).sort();
    if (args === "")
      return actor.tell(
        names.length > 0 ? ignoreSays.list({ names: series(names) }) : ignoreSays.none(),
      );

    const named = findCharacter(world, args);
    const pest = named ?? findPlayerFor(actor, args) ?? refuse(ignoreSays.unknown());
    // Whoever is picked by their disguise is listed by it.
    const name = named ? usernameOf(named) : playerNameFor(actor, pest);
    if (pest === actor) refuse(ignoreSays.self());
    if (pest.id in ignored) refuse(ignoreSays.already({ name }));
    if (names.length >= MAX_IGNORED) refuse(ignoreSays.tooMany({ most: MAX_IGNORED }));
    const hearing = hearingOf(actor);
    const ignoredSince = { ...hearing.state.ignoredSince, [pest.id]: world.clock.now() };
    hearing.update({ ignored: { ...ignored, [pest.id]: name }, ignoredSince });
    world.events.publish(Ignored, { actor, pest }, []);
    actor.tell(ignoreSays.begun({ name, undo: link(`unignore ${name}`) }));
  },
});

const unignore = defineCommand({
  name: "unignore",
  usage: "unignore PLAYER",
  topic: "talking",
  quiet: true,
  help: "Lets you hear a player again.",
  guards: [needsArgs(ignoreSays.whom())],
  run({ world, actor, args }) {
    const hearing = hearingOf(actor);
    const entries = Object.entries(hearing.state.ignored);
    const bearer = idOfCharacter(world, args);
    // An old entry may be listed by the name that its character was shown by.
    const [id, name] =
      entries.find(([each]) => each === bearer) ??
      entries.find(([, each]) => foldName(each) === foldName(args)) ??
      refuse(ignoreSays.notIgnored());
    const { [id]: _forgiven, ...ignored } = hearing.state.ignored;
    const { [id]: _since, ...ignoredSince } = hearing.state.ignoredSince ?? {};
    hearing.update({ ignored, ignoredSince });
    actor.tell(ignoreSays.ended({ name }));
  },
});

export const ignoreCommands: readonly Command[] = [ignore, unignore];
