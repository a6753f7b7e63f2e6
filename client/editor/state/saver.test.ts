import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { editorOf, studio } from "../../../server/editor/test-support/studio.ts";
import { succeed, visitor } from "../../../server/staff/building/test-support/workshop.ts";
import type { Path, Value } from "../../../shared/editor/values.ts";
import { createDefinition } from "../inspector/actions/create.ts";
import { makeKind } from "../search/make-kind.ts";
import {
  conflictsOf,
  moveToFreeKey,
  type Resolution,
  resolve,
  takeMineBack,
} from "../together/resolving.ts";
import { takeBack, takeNextBack } from "../together/undoer.ts";
import { type Api, CallError } from "./api.ts";
import { Editor } from "./editor.ts";
import { Locker } from "./locker.ts";
import { UnsavedWork } from "./unsaved-work.ts";

const key = "room:den/entrance";
let events: EventTarget;

/** As in a browser, only the items are enumerable. */
class FakeStorage {
  getItem(name: string) {
    return Reflect.get(this, name) ?? null;
  }
  setItem(name: string, text: string) {
    Reflect.set(this, name, text);
  }
  removeItem(name: string) {
    Reflect.deleteProperty(this, name);
  }
}

beforeEach(() => {
  events = new EventTarget();
  vi.stubGlobal("location", { pathname: "/build" });
  for (const name of ["localStorage", "sessionStorage"]) vi.stubGlobal(name, new FakeStorage());
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

/** Ada's page on the real calls, over a line that can be cut, and Max's calls. */
async function desk() {
  const { game, ada, call, read } = await studio(
    {},
    "area: a\nstart: r\nrooms: { r: { name: R } }",
  );
  await succeed(ada, "@create item a cup");
  const max = editorOf(game, await visitor(game, "Max", "den/entrance", "admin"));
  const line = { isCut: false, onAnswer: (_name: string): unknown => undefined };
  const isOnline = signal(true);
  const failIfCut = () => {
    isOnline.value = !line.isCut;
    if (line.isCut) throw new CallError({ code: "offline", message: "No answer." });
  };
  const api = {
    isOnline,
    async call(name: "check", ask: never) {
      failIfCut();
      if ((name as string) === "schema") return { types: {}, $defs: {} };
      const answer = await call(name, ask);
      await line.onAnswer(name);
      failIfCut();
      return answer;
    },
  };
  const editor = new Editor(api as unknown as Api, undefined as never, "Ada");
  onTestFinished(() => editor.close());
  editor.select(key);
  await editor.feed.refresh();
  /** Runs once, between the server's doing a call and the page's hearing of it. */
  const during = (wanted: string, act: () => unknown) => {
    line.onAnswer = (name) => {
      if (name !== wanted) return undefined;
      line.onAnswer = () => undefined;
      return act();
    };
  };
  const type = (field: string, text: string) => editor.change(key, [field], text);
  const choose = (path: Path, choice: Resolution, of = key) => {
    const conflict = conflictsOf(editor, of).find((each) => `${each.path}` === `${path}`);
    return resolve(editor, of, conflict ?? expect.unreachable(`No conflict at ${path}`), choice);
  };
  const steps = async () => (await call("history", {})).steps.length;
  return { editor, saver: editor.saver, max, line, read, during, type, choose, steps };
}

test("typing during a save is kept, even back to the old text, and two presses save once", async () => {
  const { editor, saver, read, during, type, steps } = await desk();
  const [old, count] = [String(editor.saved(key)?.name), await steps()];
  type("name", "Porch");
  during("save", () => type("name", old));
  expect(await Promise.all([saver.save(key), saver.save(key)])).toEqual([true, true]);
  expect([(await read(key))?.name, editor.shown(key)?.name]).toEqual(["Porch", old]);
  expect(await steps()).toBe(count + 1);

  // The answer to this check comes after the save, and knows nothing of it.
  during("check", () => saver.save(key));
  await saver.check(key);
  expect([editor.unsaved.of(key), (await read(key))?.name]).toEqual([undefined, old]);

  const shown = editor.feed.me.value?.undo ?? expect.unreachable();
  await Promise.all([takeBack(editor, "undo", shown), takeBack(editor, "undo", shown)]);
  expect((await read(key))?.name).toBe("Porch");
  await Promise.all([takeNextBack(editor, "undo"), takeNextBack(editor, "undo")]);
  expect((await read(key))?.contents).toBeUndefined();
});

test("a save that never arrived, or whose answer was lost, is no conflict and places a thing once", async () => {
  const { editor, saver, line, read, during, type } = await desk();
  type("name", "Porch");
  editor.change(key, ["contents", 1], { kind: "item", name: "a mat" });
  line.isCut = true;
  expect(await saver.save(key)).toBe(false);
  line.isCut = false;
  during("save", () => (line.isCut = true));
  expect(await saver.save(key)).toBe(false);
  expect((await read(key))?.name).toBe("Porch");

  type("name", "Porch steps");
  line.isCut = false;
  expect(await saver.save(key)).toBe(true);
  expect(await read(key)).toMatchObject({ name: "Porch steps", contents: { length: 2 } });
  expect(editor.unsaved.of(key)).toBeUndefined();
});

test("a lost answer doubles no binding though another has written since, and no copy of a room", async () => {
  const { editor, saver, max, line, read, during, type, choose } = await desk();
  const bind = (text: string) =>
    editor.change(key, ["events"], [{ on: "examined", call: "show", with: { text } }]);
  const loseAnswer = async (act: () => Promise<unknown>) => {
    during("save", () => (line.isCut = true));
    await act();
    line.isCut = false;
  };
  type("name", "Porch");
  bind("Hi.");
  await loseAnswer(() => saver.save(key));
  await max.set(key, { name: "Lobby" });
  bind("Hello.");
  await saver.check(key);
  await choose(["name"], "mine");
  // The line fails just after the save, so the page cannot ask what is stored now.
  during("save", () => during("watch", () => (line.isCut = true)));
  await saver.save(key);
  line.isCut = false;
  expect((await read(key))?.events).toMatchObject([{ with: { text: "Hello." } }]);
  expect(editor.shown(key)?.name).toBe("Porch");

  const wanted = { type: "room", area: "den", name: "Copy" };
  const copy = () =>
    createDefinition(editor, wanted, { name: "Copy", contents: [{ kind: "item" }] });
  await loseAnswer(() => expect(copy()).rejects.toThrow("did not answer"));
  await copy();
  expect(editor.selection.value?.key).toBe("room:den/copy");
  await loseAnswer(() => makeKind(editor, "den", "a mat"));
  expect(await makeKind(editor, "den", "a mat")).toBe("mat");
});

test("once a login is over, nothing that was waiting is sent, and the next login's work is left alone", async () => {
  const { editor, saver, read, during, type } = await desk();
  const kept = () => Object.values(localStorage).join();
  type("name", "Porch");
  const second = new Promise((resolve) =>
    during("save", () => {
      type("name", "Secret");
      resolve(saver.save(key).then((isSaved) => [isSaved, kept() === left]));
      editor.close();
      const left = kept();
    }),
  );
  await saver.save(key);
  expect([await second, (await read(key))?.name]).toEqual([[false, true], "Porch"]);
  expect(kept()).toContain("Secret");
});

test("conflicts are settled one by one, with later typing, a third change and a way back", async () => {
  const { editor, saver, max, read, type, choose } = await desk();
  type("name", "Porch");
  type("description", "Mine.");
  await max.set(key, { name: "Lobby", description: "His.", tags: ["damp"] });
  expect(await saver.save(key)).toBe(false);
  type("description", "Mine, later.");
  await choose(["name"], "theirs");
  await max.set(key, { description: "His, later." });
  await choose(["description"], "mine");
  expect(conflictsOf(editor, key)).toMatchObject([{ theirs: "His, later." }]);
  await choose(["description"], "both");

  const after = { name: "Lobby", description: "His, later.\n\nMine, later.", tags: ["damp"] };
  expect(editor.unsaved.of(key)).toMatchObject({ before: await read(key), after });
  expect(await saver.save(key)).toBe(true);
  const [aside = expect.unreachable()] = editor.unsaved.setAside.value[key] ?? [];
  type("name", "Foyer");
  takeMineBack(editor, key, aside, await read(key));
  expect(editor.shown(key)).toMatchObject({ ...after, name: "Porch" });
  expect(editor.unsaved.setAside.value[key]).toEqual([{ path: ["name"], mine: "Foyer" }]);
});

test("what was removed is made again, and two new definitions under one key are both kept", async () => {
  const { editor, saver, max, read, choose } = await desk();
  const [cup] = (editor.saved(key)?.contents ?? []) as Value[];
  const path = ["contents", `#${cup?.serial}`];
  editor.change(key, [...path, "name"], "a mug");
  await max.set(key, { contents: undefined });
  await saver.check(key);
  await choose(path, "mine");
  await saver.save(key);
  expect((await read(key))?.contents).toMatchObject([{ name: "a mug" }]);

  const hall = "room:den/hall";
  editor.change(hall, [], { name: "My hall" });
  await max.set(hall, { name: "His hall" });
  expect(await saver.save(hall)).toBe(false);
  const free = await moveToFreeKey(editor, hall);
  await saver.save(free);
  expect([await read(hall), await read(free)]).toEqual([{ name: "His hall" }, { name: "My hall" }]);

  editor.change(free, ["name"], "Great hall");
  await max.call("save", { edits: [{ key: free, before: await read(free) }] });
  await saver.check(free);
  await choose([], "mine", free);
  await saver.save(free);
  expect(await read(free)).toEqual({ name: "Great hall" });
});

test("each tab keeps its own work, takes up a closed tab's, and says when the browser keeps none", () => {
  vi.useFakeTimers();
  const warn = vi.fn();
  const open = (locker = new Locker()) => new UnsavedWork("Ada", warn, locker);
  const isCloseHeld = () => !events.dispatchEvent(new Event("beforeunload", { cancelable: true }));
  const locker = new Locker();
  const [first, second] = [open(locker), open()];
  first.set(key, { after: { name: "One" } });
  second.set(key, { after: { name: "Two" } });
  second.set("room:den/hall", { after: { name: "Hall" } });
  for (const tab of [first, second]) tab.close();

  const again = open(locker);
  vi.runAllTimers();
  expect(Object.values(again.all.value).map(({ after }) => after.name)).toEqual(["One", "Hall"]);
  expect(Object.values(localStorage).join()).toContain("Two");
  expect(warn.mock.calls).toEqual([[expect.stringContaining("other work on “One”")]]);
  warn.mockClear();
  expect(isCloseHeld()).toBe(false);

  const full = vi.spyOn(FakeStorage.prototype, "setItem").mockImplementation(() => {
    throw new Error("Full");
  });
  for (const name of ["Three", "Four"]) again.set(key, { after: { name } });
  expect([warn.mock.calls.length, isCloseHeld()]).toEqual([1, true]);
  again.close();
  const nextLogin = open(locker);
  nextLogin.close();
  expect(nextLogin.of(key)?.after.name).toBe("Four");
  full.mockRestore();
  expect(isCloseHeld()).toBe(false);
});
