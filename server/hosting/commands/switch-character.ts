import type { CommandContext } from "../../engine/commands/command.ts";
import { commandsOf } from "../../engine/commands/registry.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { link, series } from "../../engine/words/spans.ts";
import { accountOf } from "../../features/characters/account.ts";
import { needCharacter } from "../../features/characters/find-player.ts";
import { foldName } from "../../features/characters/names.ts";
import { usernameOf } from "../../features/characters/player.ts";
import { connect } from "../../features/players/connecting.ts";
import { quitToSwitch } from "../../features/players/quitting.ts";
import { issueToken, redirectToken, sendReady } from "../accounts/tokens.ts";
import { charactersSays as says } from "../sentences/command-sentences.ts";
import { HostServices } from "./host-services.ts";

/** One character leaves and the other enters in the same turn, so a crash cannot come between. */
export function switchCharacter({ world, actor, converse }: CommandContext, typed: string): void {
  const { session } = actor;
  const { id, name } =
    accountOf(actor).characters.find((each) => foldName(each.name) === foldName(typed)) ??
    refuse(says.notYours({ names: ownCharacters(actor) }));
  if (id === actor.id || !session) refuse(says.already({ name: usernameOf(actor) }));
  if (!commandsOf(world).has("quit")) refuse(says.noQuit());
  const next = needCharacter(world, id);

  const unfinished = quitToSwitch(actor);
  if (actor.parent) {
    actor.tell(says.stillHere({ name: usernameOf(actor) }), "error");
    if (unfinished) converse(unfinished);
    return;
  }
  const { resumeTokenDays } = world.use(HostServices).limits;
  sendReady(session, next, redirectToken(session, next) ?? issueToken(next, resumeTokenDays));
  connect(next, session);
  next.tell(says.switched({ name }), "system");
}

/** The characters of the actor's account, with a link to play each of the others. */
export function ownCharacters(actor: Thing): TextPiece {
  return series(
    accountOf(actor).characters.map(({ id, name }) =>
      id === actor.id ? says.playing({ name }) : link(`characters play ${name}`, name),
    ),
  );
}
