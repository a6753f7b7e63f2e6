import {
  act,
  audit,
  type CommandContext,
  draftOf,
  firstWord,
  hasRole,
  millisecondsIn,
  needIfSound,
  refuse,
  shutsOutSigner,
  signatureOf,
  type Thing,
  the,
} from "hearthwild";
import {
  answerIn,
  approved,
  compose,
  type Draft,
  draftIn,
  type Words,
} from "../writing/compose.ts";
import { type BoardAtHand, boardsNear } from "./board.ts";
import { boardSays as says } from "./board-sentences.ts";
import { addNote, type Note, noteMeant, notesOn, removeNote, replaceNote } from "./notes.ts";

export interface AtBoard extends CommandContext {
  readonly board: BoardAtHand;
}

export function postNote(context: AtBoard, typed: string): void {
  write(context, draftIn(typed));
}

export function answerNote(context: AtBoard, typed: string): void {
  const [word, rest] = firstWord(typed.replace(/^(\S+?)=/, "$1 ="));
  const { number, by, subject } = noteMeant(context.board, word);
  if (shutsOutSigner(context.actor, by)) refuse(says.ignored({ number }));
  write(context, answerIn(context.world, subject, rest));
}

export function takeDown({ world, actor, board }: AtBoard, typed: string): void {
  const note = noteToChange(actor, board, typed);
  const isOwn = note.by.account === signatureOf(actor).account;
  if (!isOwn && !hasRole(actor, "moderator")) refuse(says.notYours());
  removeNote(world, board.name, note);
  if (!isOwn)
    audit(actor, {
      action: "removenote",
      target: needIfSound(world, note.by.id),
      detail: `${board.name} ${note.number}`,
    });
  actor.tell(says.removed({ number: note.number, board: the(board.thing) }));
}

export function setPinned(
  { world, actor, board }: AtBoard,
  typed: string,
  isPinned: boolean,
): void {
  if (!hasRole(actor, "moderator")) refuse(says.notModerator());
  const note = noteToChange(actor, board, typed);
  replaceNote(world, board.name, { ...note, isPinned });
  actor.tell((isPinned ? says.nowPinned : says.unpinned)({ number: note.number }));
}

function noteToChange(actor: Thing, board: BoardAtHand, typed: string): Note {
  if (draftOf(actor)) refuse(says.inDraft());
  return noteMeant(board, typed);
}

function write(context: AtBoard, draft: Draft): void {
  const { actor, board } = context;
  compose(context, draft, (words) => {
    const stillNear = boardsNear(actor).find(({ name }) => name === board.name);
    putUp(actor, stillNear ?? refuse(says.noneHere()), words);
  });
}

function putUp(actor: Thing, board: BoardAtHand, words: Words): void {
  const named = the(board.thing);
  if (draftOf(actor)) refuse(says.inDraft());
  if (!board.lets(actor, "write")) refuse(says.mayNotWrite({ board: named }));
  const { subject, text } = approved(actor, words, { channel: "board" });
  makeRoom(actor, board);
  const { number } = addNote(actor.world, board.name, { by: signatureOf(actor), subject }, text);
  act(actor, says.posted({ number, board: named }), says.posts({ actor, board: named }));
}

/** On a full board the oldest note gives way, but only once it has had its time, so that a flood wipes out nothing. */
function makeRoom(writer: Thing, { thing, name, rules }: BoardAtHand): void {
  const [{ world }, { account, at }] = [writer, signatureOf(writer)];
  const notes = notesOn(world, name);
  const isOld = ({ by, isPinned }: Note): boolean =>
    !isPinned && at - by.at >= millisecondsIn(rules.keep);
  const own = notes.filter(({ by }) => by.account === account);
  if (own.length >= rules.notesEach && !hasRole(writer, "moderator"))
    refuse(says.tooMany({ most: own.length, board: the(thing) }));
  if (notes.length >= rules.notes)
    removeNote(world, name, notes.find(isOld) ?? refuse(says.full({ board: the(thing) })));
}
