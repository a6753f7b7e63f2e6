import { expect, test } from "vitest";
import { NotPermitted } from "../../staff/building/editing/ownership.ts";
import { Irreversible, Obstructed } from "../../staff/building/editing/take-back.ts";
import { succeed, visitor } from "../../staff/building/test-support/workshop.ts";
import { editorOf, studio } from "../test-support/studio.ts";

const key = "room:den/entrance";

async function nextStep({ call }: ReturnType<typeof editorOf>, way: "undo" | "redo" = "undo") {
  return { way, step: (await call("watch", {})).me[way]?.id ?? "" };
}

test("an offline builder undoes saves and commands, and a step that is named twice goes once", async () => {
  const editor = await studio();
  const { ada, call, read, set } = editor;
  await succeed(ada, "@dig north Hall");
  await set(key, { name: "Porch" });
  await ada.type("quit");

  const ask = await nextStep(editor);
  expect(await call("takeBack", ask)).toMatchObject({ changed: [{ key, path: ["name"] }] });
  expect(await call("takeBack", ask)).toMatchObject({ isDone: false });
  expect((await call("history", {})).steps.slice(0, 2)).toMatchObject([
    { line: expect.stringMatching(/^Change name/), isUndone: true },
    { line: "@dig north Hall", isUndone: false },
  ]);
  expect((await call("takeBack", await nextStep(editor))).removed).toEqual(["room:den/hall"]);
  await call("takeBack", await nextStep(editor, "redo"));
  expect(await read("room:den/hall")).toMatchObject({ name: "Hall" });
  await expect(call("goTo", { room: key })).rejects.toThrow(/No window is playing/);
});

test("a refusal says whether anyway would help, or only skip", async () => {
  const editor = await studio();
  const { game, ada, call, set } = editor;
  const max = await visitor(game, "Max", "den/entrance", "admin");
  await set(key, { name: "Porch" });
  await succeed(ada, "@create item a cup");
  await succeed(max, "get cup");
  await editorOf(game, max).set(key, { name: "Lobby" });

  await expect(call("takeBack", await nextStep(editor))).rejects.toThrow(Obstructed);
  await call("takeBack", { ...(await nextStep(editor)), option: "anyway" });
  expect(await max.type("inventory")).toContain("a cup");
  const refusal = await call("takeBack", await nextStep(editor)).catch((error) => error);
  expect(refusal.constructor).toBe(Irreversible);
  await call("takeBack", { ...(await nextStep(editor)), option: "skip" });
  expect((await call("watch", {})).me.undo?.line).toBe("@area open");

  await succeed(ada, "@dig north Hall");
  await call("goTo", { room: key });
  expect(ada.thing.parent?.name).toBe("Lobby");
  await expect(call("goTo", { room: "room:tower/hall" })).rejects.toThrow(NotPermitted);
});
