import { link, maySpeak, nameFor, Player, refuse, series, shutsOut, type Thing } from "hearthwild";
import { callOff, lastLetDown, mustWait } from "./ending.ts";
import { INVITATION_MS } from "./limits.ts";
import { cancelledBy, obstacleTo } from "./obstacles.ts";
import { review } from "./review.ts";
import { renewDeal, showDeal } from "./show-deal.ts";
import { obstacleSays, inviteSays as says } from "./trade-sentences.ts";
import { numberNewDeal } from "./trader.ts";
import {
  amend,
  invitationsTo,
  keepAlive,
  type Side,
  sidesFor,
  type Trade,
  Trades,
  tradeOf,
} from "./trades.ts";

/**
 * Invites a player, takes up their invitation, or carries on with them.
 * @returns the trade, unless the actor has been told why there is none.
 */
export function approach(actor: Thing, room: Thing, player: Thing): Trade | undefined {
  const current = tradeOf(actor);
  const partner = current && sidesFor(current, actor)[1].player;
  if (partner === player) return current;
  if (player === actor) refuse(says.yourself());
  if (!player.has(Player)) refuse(says.onlyPlayers());
  if (partner && current.isOpen)
    refuse(says.alreadyTrading({ player: partner, cancel: link("trade cancel") }));
  const obstacle = obstacleTo(actor, player, room);
  if (obstacle) refuse(obstacle(actor));
  if (shutsOut(actor, player)) refuse(obstacleSays.unwilling({ player }));

  review(player);
  const invitation = invitationsTo(actor).find(({ host }) => host.player === player);
  if (!invitation && !mayInvite(actor, player)) return undefined;
  if (current) callOff(current, cancelledBy(actor));
  return invitation ? open(invitation) : invite(actor, room, player);
}

/** The one player who has invited the actor. It refuses if there are none, or several. */
export function onlyHostOf(actor: Thing): Thing {
  const hosts = invitationsTo(actor).map(({ host }) => host.player);
  if (hosts.length < 2) return hosts[0] ?? refuse(says.notTrading());
  const choices = hosts.map((host) => link(`trade with #${host.id}`, nameFor(actor, host)));
  return refuse(says.several({ choices: series(choices, "or") }));
}

function mayInvite(host: Thing, player: Thing): boolean {
  if (tradeOf(player)?.isOpen) refuse(says.busy({ player }));
  if (mustWait(host, player)) refuse(says.tooSoon({ player }));
  return maySpeak(host);
}

function invite(host: Thing, room: Thing, guest: Thing): Trade {
  const { world } = host;
  const endsAt = world.tick + world.ticksIn(INVITATION_MS);
  const sides = { host: emptySide(host, guest), guest: emptySide(guest, host) };
  const trade: Trade = { room, ...sides, isOpen: false, endsAt };
  world.journal.put(world.use(Trades), host, trade);
  numberNewDeal(host);
  host.tell(says.you({ player: guest }));
  const accept = link(`trade with #${host.id}`, says.accept());
  const decline = link(`trade cancel #${host.id}`, says.decline());
  if (!shutsOut(guest, host)) guest.tell(says.toYou({ player: host, accept, decline }));
  return trade;
}

function open(trade: Trade): Trade {
  const [host, guest] = [trade.host.player, trade.guest.player];
  host.world.journal.put(host.world.use(Trades), guest, trade);
  amend(trade, { isOpen: true });
  keepAlive(trade);
  host.tell(says.begun({ player: guest }));
  guest.tell(says.begun({ player: host }));
  renewDeal(trade, { author: host, isAddition: true });
  showDeal(trade, host);
  return trade;
}

function emptySide(player: Thing, partner: Thing): Side {
  return {
    player,
    things: new Map(),
    gold: 0,
    hasConfirmed: false,
    partnerName: nameFor(player, partner),
    surprisedAt: lastLetDown(player),
    askedAt: undefined,
  };
}
