import { type Command, defineCommand } from "../../engine/commands/command.ts";
import { needsArgs } from "../../engine/commands/guards.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { listOf } from "../../engine/text/english.ts";
import { link, text } from "../../engine/text/text.ts";
import { findCharacter, findPlayer, idOfCharacter } from "../characters/find-player.ts";
import { foldName } from "../characters/names.ts";
import { usernameOf } from "../characters/player.ts";
import { Hearing, hearingOf, Ignored } from "./hearing.ts";

const MAX_IGNORED = 200;

const ignore = defineCommand({
  name: "ignore",
  usage: ["ignore", "ignore PLAYER"],
  topic: "talking",
  help: "Hides all that a player says, emotes, tells you, offers you or writes on a channel, until you unignore them. Alone, it lists whom you ignore.",
  run({ world, actor, args }) {
    const ignored = actor.find(Hearing)?.state.ignored ?? {};
    const names = Object.values(ignored).sort();
    if (args === "") return actor.tell(`You are ignoring ${listOf(names) || "nobody"}.`);

    const pest =
      findCharacter(world, args) ??
      findPlayer(world, args) ??
      refuse("No character has that name.");
    if (pest === actor) refuse("You cannot ignore yourself.");
    if (pest.id in ignored) refuse(`You are already ignoring ${usernameOf(pest)}.`);
    if (names.length >= MAX_IGNORED) refuse(`You can ignore ${MAX_IGNORED} players at most.`);
    hearingOf(actor).update({ ignored: { ...ignored, [pest.id]: usernameOf(pest) } });
    world.events.publish(Ignored, { actor, pest }, []);
    actor.tell(
      text`You are now ignoring ${usernameOf(pest)}. To stop, ${link(`unignore ${usernameOf(pest)}`)}.`,
    );
  },
});

const unignore = defineCommand({
  name: "unignore",
  usage: "unignore PLAYER",
  topic: "talking",
  help: "Lets you hear a player again.",
  guards: [needsArgs("Stop ignoring whom?")],
  run({ world, actor, args }) {
    const hearing = hearingOf(actor);
    const entries = Object.entries(hearing.state.ignored);
    const bearer = idOfCharacter(world, args);
    // An old entry may be listed by the name that its character was shown by.
    const [id, name] =
      entries.find(([each]) => each === bearer) ??
      entries.find(([, each]) => foldName(each) === foldName(args)) ??
      refuse('You are ignoring nobody by that name. Type "ignore" for the list.');
    const { [id]: _forgiven, ...ignored } = hearing.state.ignored;
    hearing.update({ ignored });
    actor.tell(`You will hear ${name} again.`);
  },
});

export const ignoreCommands: readonly Command[] = [ignore, unignore];
