// What a builder's script is given. docs/scripts.md says how to show this to an editor.

/** What `vars` can hold. */
type ScriptValue =
  string | number | boolean | null | ScriptValue[] | { [name: string]: ScriptValue };

/** A room, a player, a creature or an item. */
interface Thing {
  /** Stays the same for good, so `vars` can keep it. */
  readonly id: string;
  /** What `self` knows it as. A character whom `self` cannot see is "someone". */
  readonly name: string;
  readonly isPlayer: boolean;
  /** What lies directly in it. It is empty for a player, and for what belongs to another area. */
  readonly contents: Thing[];
  /** Saved, with any change however deep. Each value is a `ScriptValue`, and each area's scripts have their own. */
  // biome-ignore lint/suspicious/noExplicitAny: so that `self.vars.count += 1` needs no cast
  vars: Record<string, any>;
  /** Is it of this kind, or of one that inherits from it? */
  is(kind: string): boolean;
  /** Does it hold one of this kind, at any depth? */
  carries(kind: string): boolean;
  /** What follows the flag's `=`, `true` if nothing does, or undefined if it is not set. */
  flag(name: string): string | true | undefined;
  /** Takes a flag as it is written: `asked` or `rats=slain`. */
  setFlag(flag: string): void;
  clearFlag(name: string): void;
  /** Shows text to a player, or to everyone in a room. `{actor}`, `{self}` and `{item}` stand for names. */
  tell(text: string): void;
  /** Has it speak aloud. No script can speak for a player. */
  say(text: string): void;
  /** Shows the room its name, and then the text. */
  emote(text: string): void;
  /** Teleports it to a room, given by key, or puts an item in a Thing that is near. Says whether it moved. */
  moveTo(place: string | Thing): boolean;
  /** Ends it, and leaves behind what it held. */
  destroy(): void;
  /** Runs a handler as if it were bound to this Thing. Says whether the handler applied. */
  call(handler: string, args?: object, actor?: Thing): boolean;
}

/** The Thing that has the script. */
declare const self: Thing;
/** Whoever set it off. `periodic` has none, and nor has a wait once they have left the area. */
declare const actor: Thing | undefined;
/** What was used, given or otherwise handled. */
declare const item: Thing | undefined;
/** The room that `self` is in. There is none while its holder is offline. */
declare const room: Thing | undefined;
/** What was said. */
declare const words: string | undefined;
/** The way that someone is taking. */
declare const direction: string | undefined;
/** What `after` was given, if this run is the end of a wait. */
declare const label: string | undefined;

/** Runs the script again later, from the top, with `label` set. The wait is saved. */
declare function after(seconds: number, label?: string): void;
/** Runs a handler for `self`, as in `call("give", { kind: "coin" })`. Says whether it applied. */
declare function call(handler: string, args?: object, actor?: Thing): boolean;
/** Stops what is about to happen, such as `leaving`, and tells the actor why. */
declare function cancel(text?: string): void;
/** Shows values to those of the script's builders who are in the same area. */
declare function log(...values: unknown[]): void;
/** Each of its functions is `log`. */
declare const console: Record<"log" | "info" | "warn" | "error" | "debug", typeof log>;
