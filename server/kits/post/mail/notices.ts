import { Arrived, Connected, entriesFor, type Listen, link, type Thing } from "hearthwild";
import { bylineOf, makeReportable } from "../writing/writing.ts";
import { mailSays, parcelSays } from "./mail-sentences.ts";
import { Correspondent, type Letter, mailboxOf } from "./mailbox.ts";
import { officesToGoTo, PostOffices } from "./offices.ts";

export function remindOfMail(on: Listen): void {
  on(Connected, ({ player }) => {
    if (!player.has(Correspondent)) return;
    const count = mailboxOf(player.world, player.id).letters.filter(({ isRead }) => !isRead).length;
    if (count > 0) player.tell(mailSays.waiting({ count }));
    remindOfParcels(player);
  });
  on(Arrived, ({ mover, from, to }) => {
    if (!from || !mover.isPlayed || !mover.has(Correspondent)) return;
    const offices = [...entriesFor(mover.world, PostOffices).values()];
    if (offices.some(({ room }) => room === to.origin)) remindOfParcels(mover);
  });
}

export function announceLetter(addressee: Thing, letter: Letter): void {
  if (!addressee.isPlayed) return;
  const { number, by, subject, parcel } = letter;
  const { arrived } = parcel === undefined ? mailSays : parcelSays;
  const { writer } = bylineOf(addressee, by);
  addressee.tell(arrived({ writer, subject, command: link(`mail read ${number}`) }));
  makeReportable(addressee, "mail", letter);
}

function remindOfParcels(player: Thing): void {
  const count = mailboxOf(player.world, player.id).letters.filter(({ parcel }) => parcel).length;
  if (count === 0) return;
  const offices = officesToGoTo(player);
  player.tell(offices ? parcelSays.waitingAt({ count, offices }) : parcelSays.waiting({ count }));
}
