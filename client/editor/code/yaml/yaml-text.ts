import equal from "fast-deep-equal";
import { parseWay } from "hearthwild/protocol";
import type { Json, Value } from "../../../../shared/editor/values.ts";
import type { Editor } from "../../state/editor.ts";
import { isMap } from "../../values/paths.ts";
import { withSerials } from "../../values/placements.ts";
import type { Mark } from "./marks.ts";
import { patchYaml } from "./patch-yaml.ts";
import { type Grammar, readYaml } from "./read-yaml.ts";
import { withOldSerials } from "./serials.ts";
import { type Splice, spliced, spliceOf } from "./splices.ts";
import { visible, withUnseen } from "./unseen.ts";
import { writeYaml } from "./write-yaml.ts";

export type Desk = Pick<Editor, "unsaved" | "shown" | "saved">;

/** The YAML of one definition, kept in step with the unsaved work in both directions. */
export class YamlText {
  grammar: Grammar;
  text: string;
  marks: readonly Mark[] = [];
  readonly #desk: Desk;
  readonly #key: string;
  /** What the text last said, with what is out of sight. */
  #said: Value;
  #isReadable = true;

  constructor(desk: Desk, key: string, grammar: Grammar) {
    this.#desk = desk;
    this.#key = key;
    this.grammar = grammar;
    this.#said = desk.shown(key) ?? {};
    this.text = writeYaml(visible(this.#said, grammar.shape));
    this.follow();
  }

  /** The builder has changed the text. */
  type(text: string): void {
    const [desk, key] = [this.#desk, this.#key];
    const work = desk.unsaved.of(key);
    const before = work ? work.before : desk.saved(key);
    const typed = this.#take(text);
    if (typed) this.#said = this.#complete(typed, this.#said);
    const after = typed ? this.#said : (desk.shown(key) ?? this.#said);
    desk.unsaved.set(key, { before, after, ...(!typed && { yaml: text }) });
  }

  /** Takes in what has changed elsewhere: by a form, a save, a colleague, Discard or another tab. Gives the changes to the text. */
  follow(): Splice[] {
    const { text } = this;
    const [work, shown] = [this.#desk.unsaved.of(this.#key), this.#desk.shown(this.#key)];
    if (work?.yaml !== undefined) {
      if (work.yaml === text) return [];
      this.#said = work.after;
      this.#take(work.yaml);
      return [spliceOf(text, work.yaml)];
    }
    if (!shown || (this.#isReadable && equal(shown, this.#said))) return [];
    const { shape } = this.grammar;
    const [old, wanted] = [this.#said, spelledAs(this.#said, shown)];
    const now = visible(wanted, shape);
    const patch = this.#isReadable ? patchYaml(text, visible(old, shape), now) : undefined;
    const patched = patch && this.#take(spliced(text, patch));
    this.#said = wanted;
    if (patch && patched && equal(this.#complete(patched, wanted), wanted)) return patch;
    this.#take(writeYaml(now));
    return [spliceOf(text, this.text)];
  }

  #take(text: string): Value | undefined {
    const { value, marks } = readYaml(text, this.grammar);
    this.text = text;
    this.marks = marks;
    this.#isReadable = value !== undefined;
    return value;
  }

  #complete(typed: Value, old: Value): Value {
    const placed = this.#key.startsWith("room:") ? withSerials(withOldSerials(typed, old)) : typed;
    return withUnseen(placed, old, this.grammar.shape) as Value;
  }
}

/** The server spells `n: hall` out. An exit that has changed in no other way stays as it was typed. */
function spelledAs(typed: Value, stored: Value): Value {
  if (!isMap(typed.exits) || !isMap(stored.exits)) return stored;
  const inFull = ([way, exit]: [string, Json | undefined]): Json[] => [
    parseWay(way) ?? way,
    typeof exit === "string" ? { to: exit } : (exit ?? null),
  ];
  const mine = Object.entries(typed.exits);
  const exits = Object.entries(stored.exits).map(
    (exit) => mine.find((each) => equal(inFull(each), inFull(exit))) ?? exit,
  );
  return { ...stored, exits: Object.fromEntries(exits) };
}
