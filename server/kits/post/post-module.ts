import type { Module } from "hearthwild";
import { Board, Boards } from "./boards/board.ts";
import { board, readNoteByNumber, removeNoteByNumber } from "./boards/board-command.ts";
import { boardSays } from "./boards/board-sentences.ts";
import { showBoardsOnSight } from "./boards/show-board.ts";
import { mail } from "./mail/mail-command.ts";
import { mailSays, parcelSays } from "./mail/mail-sentences.ts";
import { Correspondent } from "./mail/mailbox.ts";
import { remindOfMail } from "./mail/notices.ts";
import { PostOffices } from "./mail/offices.ts";
import { Parcel } from "./mail/parcel.ts";
import { tendPersonalData } from "./personal-data.ts";
import { writingSays } from "./writing/writing-sentences.ts";

/** Letters and parcels that reach players who are offline too, and boards that players write on. */
export const post: Module = {
  givesWay: true,
  sentences: [writingSays, mailSays, parcelSays, boardSays],
  behaviors: [Board, Correspondent, Parcel],
  definitionTypes: [Boards, PostOffices],
  kinds: {
    // Not for players as it stands: a kind is worded by the world that places it.
    "message-board": { is: "fixture", name: "a message board", behaviors: { [Board.name]: {} } },
  },
  commands: [mail, board],
  around: { look: readNoteByNumber, remove: removeNoteByNumber },
  listen(on) {
    remindOfMail(on);
    showBoardsOnSight(on);
    tendPersonalData(on);
  },
};
