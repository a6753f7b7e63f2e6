import { link, nameFor, type TextPiece, type Thing, text, visibleTo } from "hearthwild";
import type { PaneRow } from "hearthwild/protocol";
import { goldOf } from "../money/purse.ts";
import { entriesShownTo } from "./entries.ts";
import { dealSays, inviteSays, paneSays as says } from "./trade-sentences.ts";
import { dealNumberOf } from "./trader.ts";
import { isEmpty, type Side, sidesFor, type Trade, tradeOf } from "./trades.ts";

const ID = "hearthwild.trade";
/** How many of a player's belongings get a button. */
const MOST_LISTED = 40;
const SUMS = [1, 10, 100, 1000];

/** It names the deal, so it confirms no later one. */
export function confirmCommand(player: Thing): string {
  // Not for players: a command.
  return `trade confirm ${dealNumberOf(player)}`;
}

/** Sends the pane as the turn ends, so once however much has happened. */
export function showPane(viewer: Thing): void {
  viewer.world.beforeTurnEnds(viewer, sendPane);
}

export function removePane(viewer: Thing): void {
  viewer.send({ type: "pane", id: ID, remove: true });
}

function sendPane(viewer: Thing): void {
  const trade = tradeOf(viewer);
  if (!trade) return;
  const [own, other] = sidesFor(trade, viewer);
  const rows = [
    says.youGive(),
    ...rowsOf(own, viewer),
    says.youGet({ player: nameFor(viewer, other.player) }),
    ...rowsOf(other, viewer),
    ...nextSteps(trade, own, other),
    ...belongings(own),
  ];
  viewer.send({ type: "pane", id: ID, title: dealSays.title(), rows });
}

function rowsOf({ player, things, gold }: Side, viewer: Thing): PaneRow[] {
  const row = (words: TextPiece, named: string): PaneRow =>
    player === viewer
      ? withButton(words, link(`trade remove ${named}`, says.remove()))
      : text`${words}`;
  const rows = entriesShownTo(viewer, [...things.keys()]).map(({ item, words }) =>
    row(words, `#${item.id}`),
  );
  if (gold > 0) rows.push(row(dealSays.gold({ gold }), "gold"));
  return rows.length > 0 ? rows : [dealSays.nothing()];
}

function nextSteps(trade: Trade, own: Side, { player, hasConfirmed }: Side): PaneRow[] {
  const cancel = link("trade cancel", says.cancel());
  if (!trade.isOpen) return [withButton(inviteSays.waiting({ player }), cancel)];
  if (own.hasConfirmed) return [withButton(dealSays.youHaveConfirmed({ player }), cancel)];
  const confirm = isEmpty(trade) ? "" : link(confirmCommand(own.player), says.confirm());
  return [
    ...(hasConfirmed ? [dealSays.hasConfirmed({ player })] : []),
    withButton(confirm, cancel),
  ];
}

function belongings({ player, things, gold }: Side): PaneRow[] {
  const items = visibleTo(player, player.children).filter((item) => !things.has(item));
  const rows = entriesShownTo(player, items.slice(0, MOST_LISTED)).map(({ item, words }) =>
    withButton(words, link(`trade add #${item.id}`, says.add())),
  );
  const left = goldOf(player) - gold;
  const sums = SUMS.filter((sum) => sum <= left).map((sum) =>
    // Not for players: a command.
    [" ", link(`trade add ${sum} gold`, says.addGold({ gold: sum }))],
  );
  if (left > 0) rows.unshift(withButton(dealSays.gold({ gold: left }), sums));
  if (items.length > MOST_LISTED) rows.push(says.more());
  return rows.length > 0 ? [says.youCarry(), ...rows] : [];
}

function withButton(words: TextPiece, button: TextPiece): PaneRow {
  return { label: text`${words}`, value: text`${button}` };
}
