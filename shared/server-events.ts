import type { LineId } from "./client-messages.ts";
import type { Way } from "./directions.ts";
import type { PaneEvent, PaneRemovalEvent } from "./panes.ts";
import type { Span } from "./styled-text.ts";

/** First on every connection. */
export interface HelloEvent {
  readonly type: "hello";
  readonly title: string;
  readonly game: string;
  readonly version: string;
}

/** One paragraph, not wrapped. It may hold "\n", and no other control character. */
export interface TextEvent {
  readonly type: "text";
  /** `info`, `room`, `say`, `emote`, `tell`, `chat`, `error`, `system`, `trace`, or one of a game's own. */
  readonly channel: string;
  /** On `chat`, the name of the channel that was spoken on, such as `trade`. */
  readonly channelName?: string;
  readonly spans: readonly Span[];
  /** The reader is the one who spoke. */
  readonly own?: boolean;
  /** Speech that a creature aimed at nobody, or at someone else. It is no part of the reader's conversations. */
  readonly ambient?: boolean;
  /** Columns matter, as in a table: keep the spaces. */
  readonly preformatted?: boolean;
  /** A picture made of characters, which a screen reader should skip. */
  readonly art?: boolean;
  /** What a screen reader gets in place of `spans`, even if they are `art`. */
  readonly alt?: readonly Span[];
}

/** A question, which the next line answers. */
export interface AskEvent {
  readonly type: "ask";
  /** Names the question for programs: "password". */
  readonly field: string;
  /** The question, in words for the player. */
  readonly label: string;
  /** Hide the answer while it is typed. */
  readonly secret?: boolean;
  readonly choices?: readonly string[];
  /** During a sign-up: send it in `resume` on the next connection, to carry on from there. */
  readonly token?: string;
}

/** The player is logged in. */
export interface ReadyEvent {
  readonly type: "ready";
  /** The login name, whatever name the game shows the character by. */
  readonly name: string;
  /** Send it in `resume` on the next connection. */
  readonly token: string;
}

/** The line has run, its output is sent, and what it changed is saved. */
export interface DoneEvent {
  readonly type: "done";
  readonly id: LineId;
}

/** The door that stands in an exit. */
export interface DoorView {
  readonly name: string;
  readonly closed: boolean;
  readonly locked: boolean;
  /** It is locked, and no key will open it. */
  readonly keyless?: boolean;
}

/** One way out of a room. */
export interface ExitView {
  /** A direction, or the name of a named exit. `isDirection` tells them apart. */
  readonly direction: Way;
  /** The direction in the game's language. Show it in place of `direction`, which is what to send. */
  readonly label?: string;
  /** What to send in place of `direction`, for an exit whose name is also the verb of a command. */
  readonly command?: string;
  /** The id of the room beyond, where that room exists. */
  readonly to?: string;
  readonly door?: DoorView;
  /** No exit leads straight back. */
  readonly oneWay?: boolean;
}

/** One entry of a room's contents. In a command, `#` and the id names exactly this Thing: `get #0193…`. */
export interface ThingView {
  readonly id: string;
  readonly name: string;
  readonly category: "player" | "npc" | "item" | "fixture";
  /** The verbs that fit it now. Absent means none but `look`. */
  readonly verbs?: readonly string[];
  /** In a list that is summed up, how many of this name it stands for. Absent means one. */
  readonly count?: number;
}

/** The room that the character is in, sent on arrival, on `look`, and when what they can see of it changes. */
export interface RoomEvent {
  readonly type: "room";
  readonly id: string;
  readonly name: string;
  readonly area: string;
  readonly exits: readonly ExitView[];
  readonly contents: readonly ThingView[];
  /** How many more Things there are than even a summed-up list shows. */
  readonly more?: number;
  readonly x?: number;
  readonly y?: number;
  readonly z?: number;
  /** The room's attribute `terrain`, which rooms of the frontier have. */
  readonly terrain?: string;
  /** The character cannot see the room, as in darkness. Its `id` and `area` are then empty, and it belongs on no map. */
  readonly unseen?: boolean;
}

/** A change to the `contents` of the last `room` event. An added id that is known replaces its entry. */
export interface ContentsEvent {
  readonly type: "contents";
  readonly added?: readonly ThingView[];
  readonly removed?: readonly string[];
  /** Replaces the room's `more`. */
  readonly more?: number;
}

/** Replaces the `exits` of the last `room` event. */
export interface ExitsEvent {
  readonly type: "exits";
  readonly exits: readonly ExitView[];
}

/** A room as a character saw it. */
export type SeenRoom = Omit<RoomEvent, "type" | "contents" | "more">;

/** Rooms seen in earlier play, sent after login in one or more parts. `room` events add to them. It is also sent when rooms go or return. */
export interface MapEvent {
  readonly type: "map";
  readonly rooms: readonly SeenRoom[];
  /** The ids of rooms that have left the world. Drop them and the exits to them, until an event names them again. */
  readonly gone?: readonly string[];
}

/** A room that matters to the character, such as their home. They need not have seen it. */
export interface MarkView {
  /** The room's id. */
  readonly room: string;
  /** The room's name. */
  readonly name: string;
  /** What is there: "Your corpse". */
  readonly label: string;
  readonly icon: "home" | "grave" | "tent" | "flag";
}

/** All the marks that are on the character's map now. */
export interface MarksEvent {
  readonly type: "marks";
  readonly marks: readonly MarkView[];
}

/** One entry of what the character carries. */
export interface CarriedView {
  readonly id: string;
  readonly name: string;
  readonly worn: boolean;
  /** Where it is or could be worn. */
  readonly slot?: string;
  /** The verbs that fit it now. Absent means none but `look`. */
  readonly verbs?: readonly string[];
  /** In a list that is summed up, how many of this name it stands for. Absent means one. */
  readonly count?: number;
}

/** What the character carries, sent on login, on `inventory` and when it changes. */
export interface InventoryEvent {
  readonly type: "inventory";
  readonly items: readonly CarriedView[];
  /** How many more Things there are than even a summed-up list shows. */
  readonly more?: number;
}

/** The bars that the game shows for the character, such as health, and the figures beside them. */
export interface VitalsEvent {
  readonly type: "vitals";
  readonly bars: readonly {
    /** Says which bar this is, in any language. */
    readonly name: string;
    /** What players read, if that is not its `name`. */
    readonly label?: string;
    readonly value: number;
    readonly max: number;
  }[];
  /** Numbers that have no most, such as gold. */
  readonly figures?: readonly {
    /** Says which figure this is, in any language. */
    readonly name: string;
    /** What players read, if that is not its `name`. */
    readonly label?: string;
    readonly value: number;
  }[];
}

/** One effect that is on the character. */
export interface EffectView {
  readonly name: string;
  readonly secondsLeft?: number;
  readonly stacks?: number;
  readonly harmful?: boolean;
}

/** All the effects that are on the character now. */
export interface EffectsEvent {
  readonly type: "effects";
  readonly effects: readonly EffectView[];
}

/** The verbs that this character may use, for completion. */
export interface VerbsEvent {
  readonly type: "verbs";
  readonly verbs: readonly string[];
}

/** The world has stopped because its database is away, or has started again. */
export interface PausedEvent {
  readonly type: "paused";
  /** False once it has started again. */
  readonly paused: boolean;
}

/** A file that the player has asked for, to be saved. A client that cannot save one shows its text. */
export interface DownloadEvent {
  readonly type: "download";
  /** What to call the file. It has no folder, and ends in `.json`. */
  readonly name: string;
  /** All that the file holds. */
  readonly json: string;
}

/** What was wrong with a frame, or which limit it met. */
export type ErrorCode =
  | "bad_frame"
  | "bad_token"
  | "frame_too_large"
  | "line_too_long"
  | "too_many_commands"
  | "too_many_connections"
  | "too_many_signups"
  | "too_many_attempts"
  | "server_busy";

/** The server has refused a frame or a connection. A command's own refusal comes as text. */
export interface ErrorEvent {
  readonly type: "error";
  readonly code: ErrorCode;
  readonly message: string;
}

/** Why a connection ends. After `quit`, `replaced`, `kicked` or `banned`, do not reconnect. */
export type ByeReason =
  "quit" | "replaced" | "kicked" | "banned" | "shutdown" | "timeout" | "limit" | "error";

/** Comes before the server closes the connection. */
export interface ByeEvent {
  readonly type: "bye";
  readonly reason: ByeReason;
  /** Repeats the farewell, for a client that clears its screen after `quit`, if the player must not miss it. */
  readonly notice?: string;
}

/** The server sends an array of these per text frame. Clients ignore types that they do not know. */
export type ServerEvent =
  | HelloEvent
  | TextEvent
  | AskEvent
  | ReadyEvent
  | DoneEvent
  | RoomEvent
  | ContentsEvent
  | ExitsEvent
  | MapEvent
  | MarksEvent
  | InventoryEvent
  | VitalsEvent
  | EffectsEvent
  | PaneEvent
  | PaneRemovalEvent
  | VerbsEvent
  | PausedEvent
  | DownloadEvent
  | ErrorEvent
  | ByeEvent;
