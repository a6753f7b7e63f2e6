import {
  asList,
  type DefinitionType,
  defineBehavior,
  definitionsIn,
  duration,
  entriesFor,
  filterAlike,
  hasRole,
  kindToMatch,
  link,
  nameIn,
  oneOrMany,
  type Role,
  reference,
  type Span,
  type Thing,
  visibleTo,
  z,
} from "hearthwild";

const MOST_NOTES = 200;
/** The board of a Thing that names none. */
const GENERAL = "general";

const role = z.enum(["player", "builder", "moderator", "admin"] satisfies Role[]).default("player");

const rules = z.strictObject({
  shownBy: oneOrMany(kindToMatch).optional().describe("Kinds that show it with no behavior"),
  read: role.describe("The lowest role that may read it"),
  write: role.describe("The lowest role that may write on it"),
  notes: z.int().min(1).max(MOST_NOTES).default(50).describe("How many notes it holds"),
  notesEach: z.int().min(1).default(5).describe("How many of them may be one account's"),
  keep: duration
    .default("14d")
    .describe("How long a note is safe from being pushed off a full board"),
});

export type Rules = z.output<typeof rules>;

/** The rules lie with the board and not with its Things, so that placing another Thing opens no board to anyone. */
export const Boards: DefinitionType<Rules> = { name: "board", section: "boards", schema: rules };

export const Board = defineBehavior({
  name: "hearthwild.board",
  wholeOnly: true,
  summary: "Players read and write notes on it",
  state: {
    shows: reference("board")
      .optional()
      .describe("Which board's notes it shows. By default, the general one's"),
  },
});

/** A board, as one Thing shows it. */
export interface BoardAtHand {
  readonly thing: Thing;
  /** Its key without the area, so that its notes stay when the area is renamed or the definition moves. */
  readonly name: string;
  readonly rules: Rules;
  /** Whether someone has a role that every definition of this name asks for. */
  readonly lets: (player: Thing, deed: "read" | "write") => boolean;
}

const USUAL = rules.parse({});
/** For a board whose definition has gone, and may have been a private one. */
const CLOSED: Rules = { ...USUAL, read: "admin", write: "admin" };

export function showsBoard(thing: Thing): boolean {
  return keyShownBy(thing) !== undefined;
}

function keyShownBy(thing: Thing): string | undefined {
  const own = thing.find(Board);
  if (own) return own.state.shows ?? GENERAL;
  for (const [key, { shownBy }] of definitionsIn(thing.world, Boards))
    if (asList(shownBy).some((kind) => thing.is(kind)) && entriesFor(thing, Boards).has(key))
      return key;
  return undefined;
}

export function boardOn(thing: Thing): BoardAtHand {
  const name = boardName(keyShownBy(thing) ?? GENERAL);
  const defined = [...entriesFor(thing, Boards)].flatMap(([key, each]) =>
    boardName(key) === name ? each : [],
  );
  const [first = name === GENERAL ? USUAL : CLOSED, ...others] = defined;
  const lets: BoardAtHand["lets"] = (player, deed) =>
    [first, ...others].every((each) => hasRole(player, each.read) && hasRole(player, each[deed]));
  return { thing, name, rules: first, lets };
}

/** Each board that a player can see from where they are, once. */
export function boardsNear(player: Thing): BoardAtHand[] {
  const room = player.parent;
  const near = room ? [room, ...room.children, ...player.children] : [];
  const boards = visibleTo(player, filterAlike(near, showsBoard)).map(boardOn);
  return [...new Map(boards.map((board) => [board.name, board])).values()];
}

/** A click names the board, so that it cannot land on another after a walk. */
// Not for players to read as words: commands, which work in any language.
export function boardLink({ name }: BoardAtHand, words: string, label = `board ${words}`): Span {
  return link(`board ${name} ${words}`, label);
}

function boardName(key: string): string {
  return nameIn(key).toLowerCase();
}
