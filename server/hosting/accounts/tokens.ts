import { createHash, randomBytes } from "node:crypto";
import { validate as isId } from "uuid";
import type { ISession } from "../../engine/core/session.ts";
import { Envelope } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import type { World } from "../../engine/core/world.ts";
import {
  type Account,
  Accounts,
  accountOf,
  type ResumeToken,
  updateAccount,
} from "../../features/characters/account.ts";
import { needCharacter } from "../../features/characters/find-player.ts";
import { changeAccount, type Identity } from "../../features/characters/identity.ts";
import { Player, usernameOf } from "../../features/characters/player.ts";
import { DAY_MS } from "../../staff/retention/expiring-log.ts";

/** Of each sort, so that signing in to the admin page ends no login to the game. */
const MAX_TOKENS = 10;

/** Only hashes are stored, so a token is known only while its connection lasts. */
const tokensInUse = new WeakMap<ISession, string>();

/** Makes a token that resumes this character. Only its hash is stored. */
export function issueToken(character: Thing, days: number): string {
  const account = accountOf(character);
  const token = `${account.id}.${newSecret()}`;
  const tokens = withToken(character.world, account, token, days, { character: character.id });
  updateAccount(character, { tokens });
  return token;
}

/** Makes a token for the admin page. It names no account, so it cannot resume a character. */
export function issueSignIn(world: World, identity: Identity, days: number): string {
  const token = newSecret();
  const use = { character: identity.id, isSignIn: true };
  changeAccount(world, identity, { tokens: withToken(world, identity.account, token, days, use) });
  return token;
}

function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

function withToken(
  world: World,
  { tokens }: Account,
  token: string,
  days: number,
  use: Omit<ResumeToken, "hash" | "expires">,
): ResumeToken[] {
  const now = world.clock.now();
  const entry = { hash: hashOf(token), expires: now + days * DAY_MS, ...use };
  const live = [...tokens.filter(({ expires }) => expires > now), entry];
  const surplus = live.filter(({ isSignIn }) => isSignIn === use.isSignIn).slice(0, -MAX_TOKENS);
  return live.filter((each) => !surplus.includes(each));
}

/** Tells a client whom it plays, and how to come back. */
export function sendReady(session: ISession, character: Thing, token: string): void {
  const { outbox, journal } = character.world;
  outbox.add(session, new Envelope({ type: "ready", name: usernameOf(character), token }));
  const former = tokensInUse.get(session);
  journal.onRollback(() =>
    former ? tokensInUse.set(session, former) : tokensInUse.delete(session),
  );
  tokensInUse.set(session, token);
}

/**
 * Makes a connection's token lead to another character of its account, so that it is right even
 * if the client never hears of the switch.
 * @returns undefined if it has no token that still works.
 */
export function redirectToken(session: ISession, character: Thing): string | undefined {
  const token = tokensInUse.get(session);
  const account = accountOf(character);
  const entry = token && liveEntry(character.world, account, token);
  if (!entry) return undefined;
  const others = account.tokens.filter((each) => each !== entry);
  updateAccount(character, { tokens: [...others, { ...entry, character: character.id }] });
  return token;
}

/** Ends one login, and leaves the account's others. */
export function withdrawToken(character: Thing, token: string): void {
  const tokens = accountOf(character).tokens.filter(({ hash }) => hash !== hashOf(token));
  updateAccount(character, { tokens });
}

export function characterOfToken(world: World, token: string): Thing | undefined {
  const [id = ""] = token.split(".");
  const account = isId(id) ? accountWithId(world, id) : undefined;
  const entry = account && liveEntry(world, account, token);
  return entry && needCharacter(world, entry.character);
}

function accountWithId(world: World, id: string): Account | undefined {
  const stored = world.records(Accounts).get(id);
  if (stored) return stored;
  const character = world.things.need(id);
  return character?.has(Player) ? accountOf(character) : undefined;
}

export function liveEntry(
  world: World,
  { tokens }: Account,
  token: string,
): ResumeToken | undefined {
  const wanted = hashOf(token);
  return tokens.find(({ hash, expires }) => hash === wanted && expires > world.clock.now());
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}
