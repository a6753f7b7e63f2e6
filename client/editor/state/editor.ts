import { computed, effect, signal } from "@preact/signals";
import equal from "fast-deep-equal";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { titleOf } from "../../../shared/editor/titles.ts";
import type { Json, Path, Problem, Spot, Value } from "../../../shared/editor/values.ts";
import type { Settings } from "../../src/settings/settings.ts";
import { Shapes } from "../schema/shapes.ts";
import { withValueAt } from "../values/paths.ts";
import { withSerials } from "../values/placements.ts";
import { type Api, type Line, lineTo } from "./api.ts";
import { Feed } from "./feed.ts";
import { lockerOf } from "./locker.ts";
import { Notices } from "./notices.ts";
import { Saver } from "./saver.ts";
import { SharedCalls } from "./shared-calls.ts";
import { UnsavedWork } from "./unsaved-work.ts";

const CHECK_AFTER_MS = 300;
const DOUBT_EVERY_MS = 1000;

/** All that the page knows and can do for one login. Components draw it; it knows nothing of them. */
export class Editor {
  readonly api: Line;
  readonly settings: Settings;
  readonly notices = new Notices();
  /** What the inspector shows. A path leads to the part or the field that is to have the focus. Its area is the open one. */
  readonly selection = signal<Spot | undefined>(undefined);
  readonly shapes = signal<Shapes | undefined>(undefined);
  readonly sharedCalls: SharedCalls;
  readonly feed: Feed;
  readonly unsaved: UnsavedWork;
  readonly saver: Saver;
  readonly #effects: (() => void)[];
  readonly #closed = new AbortController();

  constructor(api: Api, settings: Settings, account: string) {
    this.api = lineTo(api, this.#closed.signal);
    this.settings = settings;
    this.sharedCalls = new SharedCalls(this.api);
    this.feed = new Feed(this.api, () => this.selection.peek()?.key);
    this.unsaved = new UnsavedWork(account, (message) => this.notices.warn(message), lockerOf(api));
    this.saver = new Saver(this.api, this.feed, this.unsaved, this.notices);
    this.#effects = [
      this.#openOnOwnRoom(),
      this.#followSchema(),
      this.#checkWhileTyping(),
      this.#endDoubts(),
    ];
    void this.feed.refresh();
  }

  /** Opens its area too, if need be. */
  select(key: string, path: Path = []): void {
    this.selection.value = { key, path };
    void this.feed.refresh();
  }

  /** Of a definition in the open area. */
  saved(key: string): Value | undefined {
    return this.feed.area.value?.definitions.value.get(key);
  }

  /** As the builder has it, saved or not. */
  shown(key: string): Value | undefined {
    return this.unsaved.of(key)?.after ?? this.saved(key);
  }

  titleOf(key: string): string {
    return titleOf(key, this.shown(key));
  }

  /** Changes unsaved work, or with `undefined` removes a field of it. With no path, it is the whole definition. */
  change(key: string, path: Path, value: Json | undefined): void {
    const work = this.unsaved.of(key);
    const before = work ? work.before : this.saved(key);
    const after = withValueAt(work?.after ?? before ?? {}, path, value);
    const settled = key.startsWith("room:") ? withSerials(after) : after;
    if (work?.yaml === undefined) this.unsaved.set(key, { before, after: settled });
    else this.#setAside(key, work.after, settled);
  }

  /** Those of its unsaved work. */
  problemsOf(key: string): readonly Problem[] {
    return (this.unsaved.of(key) && this.saver.verdicts.value[key]?.problems) ?? [];
  }

  close(): void {
    this.#closed.abort();
    this.feed.stop();
    this.unsaved.close();
    for (const stop of this.#effects) stop();
  }

  /** The form is off while the YAML cannot be read, but an answer that it waited for may still come. The text would overwrite that. */
  #setAside(key: string, old: Value, changed: Value): void {
    const late = Object.keys({ ...old, ...changed })
      .filter((field) => !equal(old[field], changed[field]))
      .map((field) => ({ path: [field], mine: changed[field] }));
    this.unsaved.putAside(key, [...(this.unsaved.setAside.peek()[key] ?? []), ...late]);
  }

  #openOnOwnRoom(): () => void {
    return effect(() => {
      const key = this.feed.me.value?.room.key;
      if (key && !this.selection.value) this.select(key);
    });
  }

  /** A restart may bring new behaviors, and a new role new rights. */
  #followSchema(): () => void {
    const { cursor, me } = this.feed;
    const edition = computed(
      () =>
        me.value && this.api.isOnline.value && `${cursor.value.split(":")[0]} ${me.value.isAdmin}`,
    );
    return effect(() => {
      if (!edition.value) return;
      this.api.call("schema", {}).then(
        (schema) => (this.shapes.value = new Shapes(schema)),
        () => undefined,
      );
    });
  }

  /** The longer a save with no answer waits, the more that others may build on it, and the harder it is to know. */
  #endDoubts(): () => void {
    let isAsking = false;
    const timer = setInterval(async () => {
      if (isAsking) return;
      isAsking = true;
      for (const key of Object.keys(this.unsaved.sent.peek())) await this.saver.check(key);
      isAsking = false;
    }, DOUBT_EVERY_MS);
    return () => clearInterval(timer);
  }

  #checkWhileTyping(): () => void {
    const key = computed(() => this.selection.value?.key ?? "");
    const [work, saved] = [
      computed(() => this.unsaved.of(key.value)),
      computed(() => this.saved(key.value)),
    ];
    return effect(() => {
      const [checked] = [key.value, work.value, saved.value, this.api.isOnline.value];
      const timer = setTimeout(() => void this.saver.check(checked), CHECK_AFTER_MS);
      return () => clearTimeout(timer);
    });
  }
}

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error("Only what is inside the workspace has an editor.");
  return editor;
}
