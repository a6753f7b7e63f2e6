import {
  type CommandContext,
  defineCommand,
  firstWord,
  languageOf,
  link,
  refuse,
  series,
  smallWords,
  the,
  type Wrapper,
  withoutLeading,
} from "hearthwild";
import { numberIn, type Step, type Steps, stepFor } from "../writing/steps.ts";
import { type BoardAtHand, boardsNear } from "./board.ts";
import { boardSays as says } from "./board-sentences.ts";
import { type AtBoard, answerNote, postNote, setPinned, takeDown } from "./change-board.ts";
import { listNotes, readNote } from "./show-board.ts";

const WRITING_VERBS = ["post", "write"];

const read: Step<AtBoard> = ({ actor, board }, typed) => readNote(actor, board, typed);

const STEPS: Steps<AtBoard> = [
  [["list"], ({ actor, board }) => listNotes(actor, board)],
  [["read", "next"], read],
  [[...WRITING_VERBS, "note"], postNote],
  [["reply", "answer"], answerNote],
  [["remove", "delete"], takeDown],
  [["pin"], (context, typed) => setPinned(context, typed, true)],
  [["unpin"], (context, typed) => setPinned(context, typed, false)],
];

export const board = defineCommand({
  name: "board",
  aliases: ["boards", ...WRITING_VERBS],
  usage: [
    "board",
    "board read N",
    "board post SUBJECT = TEXT",
    "board reply N = TEXT",
    "board remove N",
  ],
  topic: "talking",
  quiet: true,
  help: "Lists the notes on a board in the room, and reads and writes them. `board read` shows the oldest that you have not read. If you leave out the = and the text, you are asked for it. You may remove your own notes. A moderator may remove any, and can `board pin N` and `board unpin N`. Where there are several boards, put the name of one after `board`.",
  run(context) {
    const { verb, args } = context;
    const line = WRITING_VERBS.includes(verb) ? `${verb} ${args}` : args;
    const [boards, typed] = boardsMeant(context, line);
    if (typed === "") for (const each of boards) listNotes(context.actor, each);
    else perform(context, boards, typed);
  },
});

/** At a board, `read 3` and `read note 3` are not about a Thing. */
export const readNoteByNumber: Wrapper = (context, next) => {
  const { world, actor, verb, args } = context;
  const typed = withoutLeading(args, smallWords(languageOf(world), "note"));
  const boards = verb === "read" && numberIn(typed) !== undefined ? boardsNear(actor) : [];
  if (boards.length > 0) perform(context, boards, typed);
  else next();
};

/** Beside a board, "remove 3" means its third note. */
export const removeNoteByNumber: Wrapper = (context, next) => {
  const { actor, verb, args } = context;
  const boards = verb === "remove" && numberIn(args) !== undefined ? boardsNear(actor) : [];
  if (boards.length > 0) perform(context, boards, `${verb} ${args}`);
  else next();
};

/** The board whose name the line starts with, or else all that are near, and the rest of the line. */
function boardsMeant({ world, actor }: CommandContext, line: string): [BoardAtHand[], string] {
  const [near, [word, rest]] = [boardsNear(actor), firstWord(line)];
  if (near.length === 0) refuse(says.noneHere());
  const named = near.filter(({ name }) => name === word);
  // A board may be called "post".
  const isName =
    rest === "" || !stepFor(world, STEPS, word) || stepFor(world, STEPS, firstWord(rest)[0]);
  return named.length > 0 && isName ? [named, rest] : [near, line];
}

function perform(context: CommandContext, boards: readonly BoardAtHand[], typed: string): void {
  const [only, another] = boards;
  if (!only || another)
    refuse(
      says.which({
        commands: series(
          boards.map(({ name }) => link(`board ${name} ${typed}`)),
          "or",
        ),
      }),
    );
  if (!only.lets(context.actor, "read")) refuse(says.mayNotRead({ board: the(only.thing) }));
  const [[word, rest], atBoard] = [firstWord(typed), { ...context, board: only }];
  const step = stepFor(context.world, STEPS, word);
  if (step) step(atBoard, rest);
  else if (numberIn(typed) !== undefined) read(atBoard, typed);
  else refuse(says.usage());
}
