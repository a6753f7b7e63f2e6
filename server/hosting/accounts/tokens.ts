import { createHash, randomBytes } from "node:crypto";
import { validate as isId } from "uuid";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import { Player } from "../../features/characters/player.ts";

const MAX_TOKENS = 10;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Makes a token that resumes this character. Only its hash is stored. */
export function issueToken(character: Thing, days: number): string {
  const player = character.require(Player);
  const now = character.world.clock.now();
  const token = `${character.id}.${randomBytes(32).toString("base64url")}`;
  const live = player.state.resumeTokens.filter(({ expires }) => expires > now);
  player.update({
    resumeTokens: [...live, { hash: hashOf(token), expires: now + days * DAY_MS }].slice(
      -MAX_TOKENS,
    ),
  });
  return token;
}

export function characterOfToken(world: World, token: string): Thing | undefined {
  const [id = ""] = token.split(".");
  const character = isId(id) ? world.things.need(id) : undefined;
  const wanted = hashOf(token);
  const isLive = character
    ?.find(Player)
    ?.state.resumeTokens.some(
      ({ hash, expires }) => hash === wanted && expires > world.clock.now(),
    );
  return isLive ? character : undefined;
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
