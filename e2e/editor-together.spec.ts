import { Bot } from "../server/cli/test-support/bot.ts";
import { EditorPage } from "./pages/editor-page.ts";
import { expectAccessible } from "./support/audit.ts";
import { ADMIN, expect, test } from "./support/studio.ts";

const MARKUP = '<img src=x onerror="alert(1)"><b>bold</b>';

test("two builders edit one room at once, and nothing is lost @once", async ({
  editor: dot,
  hire,
  newPage,
  typeAs,
}) => {
  await hire("Eve");
  await hire("Dot", "@area new Mill", "@area grant Eve");
  const eve = new EditorPage(await newPage());
  await Promise.all([dot.open("Dot"), eve.open("Eve", "room:mill/entrance")]);

  await test.step("different fields", async () => {
    await eve.form.description.fill("The wheel");
    await dot.form.field("Name").fill(MARKUP);
    await dot.form.save();
    await expect(eve.form.field("Name")).toHaveValue(MARKUP);
    await eve.page.keyboard.type(" turns.");
    await expect(eve.form.description).toHaveValue("The wheel turns.");
    await eve.form.save();
    await expect(dot.form.description).toHaveValue("The wheel turns.");
    await expect(dot.form.field("Name")).toHaveValue(MARKUP);
  });

  await test.step("the same field", async () => {
    await eve.form.description.fill("Flour hangs in the air.");
    await dot.form.description.fill(`Rats! ${MARKUP}`);
    await dot.form.save();
    await eve.form.saveButton.click();
    await expect(eve.form.region.getByRole("figure")).toHaveText([
      `DotRats! ${MARKUP}`,
      "YoursFlour hangs in the air.",
    ]);
    await expect(eve.notices).toContainText("nothing was stored");
    await expect(eve.map.room(MARKUP)).toBeVisible();
    await expect(eve.page.locator("img[src=x], b")).toHaveCount(0);
    await expectAccessible(eve.page, "a conflict");
    await eve.form.button("Keep both and edit").click();
    await expect(eve.form.description).toHaveValue(/^Rats! .*\s+Flour hangs in the air\.$/);
    await eve.form.save();
    await expect(dot.form.description).toHaveValue(await eve.form.description.inputValue());
  });

  await test.step("a revoked role", async () => {
    await typeAs(ADMIN, "@revoke Eve");
    await expect(eve.button("Sign in")).toBeVisible();
    await expect(eve.page.getByRole("alert")).toContainText("builder");
    await expect(eve.page.locator("body")).not.toContainText("Flour");
  });
});

test("unsaved text outlives a reload and a lost connection, and undo is that of @undo @once", async ({
  editor,
  hire,
}) => {
  const { form, page } = editor;
  await hire("Fay", "@area new Marsh", "@describe Reeds.");
  await editor.open("Fay");
  await editor.expectPlaying();
  await form.description.fill("Reeds, and a heron");
  await page.reload();
  await expect(form.description).toHaveValue("Reeds, and a heron");

  await editor.expectPlaying();
  await page.context().setOffline(true);
  await form.description.fill("Reeds, and a heron asleep.");
  await form.saveButton.click();
  await expect(form.standing).toHaveText("Offline, and kept in this browser");
  await page.context().setOffline(false);
  await editor.expectConnection("Connected");
  await expect(form.description).toHaveValue("Reeds, and a heron asleep.");
  await form.save();

  await editor.type("@describe Mud.");
  await expect(form.description).toHaveValue("Mud.");
  await editor.button("Undo").click();
  await expect(form.description).toHaveValue("Reeds, and a heron asleep.");
  await editor.type("@undo");
  await expect(form.description).toHaveValue("Reeds.");
});

test("a player cannot sign in, and a builder is refused another's area @once", async ({
  editor,
  server,
  hire,
}) => {
  const { form, page } = editor;
  await (await Bot.signUp(server.url, "Gus")).close();
  await hire("Hal", "@area new Crypt", "@describe A secret.");
  await hire("Ivy", "@area new Meadow");

  await editor.open("Gus", "room:crypt/entrance");
  await expect(page.getByRole("alert")).toContainText("builder");
  await editor.signIn("Ivy");
  await expect(form.region).toContainText(/may not.*crypt/i);
  await expect(form.description).toHaveCount(0);
  await expect(editor.map.frame).toHaveCount(0);
  await expect(page.getByRole("listbox", { name: "Areas" }).getByRole("option")).toHaveText([
    /Meadow/,
  ]);
});
