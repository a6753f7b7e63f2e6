import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { press, tabTo } from "./pages/keyboard.ts";
import { expectAccessible } from "./support/audit.ts";
import { expect, test } from "./support/studio.ts";

// Nothing here may click, fill or focus. A conflict takes two, so editor-together.spec.ts audits that view.
test("a builder works with the keyboard alone, and each view passes axe @once", async ({
  editor,
  hire,
  typeAs,
}) => {
  test.slow();
  const { form, map, page } = editor;
  const { keyboard } = page;
  await hire("Kit", "@area new Tower", "@rename Gatehouse");
  await page.emulateMedia({ colorScheme: "dark" });

  await test.step("sign in", async () => {
    await page.goto("/build");
    await expect(page.getByLabel("Name")).toBeFocused();
    await expectAccessible(page, "the sign-in");
    await keyboard.type("Kit");
    await press(page, "Tab");
    await keyboard.type(`${PASSWORD}\n`);
    await form.expectOpen("Gatehouse");
  });

  await test.step("dig and describe", async () => {
    await tabTo(editor.button("Skip to the map"));
    await press(page, "Enter");
    await tabTo(map.frame);
    await press(page, "Shift+ArrowUp");
    await expect(page.getByLabel("New room")).toBeFocused();
    await keyboard.type("Belfry\n");
    await form.expectOpen("Belfry");
    await expect(map.frame).toBeFocused();
    await press(page, "F6", "F6");
    await tabTo(form.description);
    await keyboard.type("Bats doze.");
    await press(page, "Control+s");
    await expect(form.standing).toHaveText("All stored");
  });

  await test.step("hang a door", async () => {
    await press(page, "Shift+F6", "Shift+F6");
    await tabTo(map.frame);
    await press(page, "ArrowDown");
    await form.expectOpen("Gatehouse");
    await press(page, "e", "Enter");
    await expect(form.card("North").locator(":focus")).toBeVisible();
    await tabTo(form.button("Add a door"));
    await press(page, "Enter");
    await expect(form.field("Name", form.group("Door"))).toBeFocused();
    await keyboard.type("a hatch");
    await tabTo(form.saveButton);
    await press(page, "Enter");
    await expect(form.standing).toHaveText("All stored");
    await expectAccessible(page, "the map and a form");
  });

  await test.step("read the YAML", async () => {
    await tabTo(page.getByRole("tab", { name: "Form" }), "Shift+Tab");
    await press(page, "ArrowRight");
    await expect(page.getByRole("textbox", { name: "YAML" })).toContainText("a hatch");
    await expectAccessible(page, "the YAML");
    await expect(page.getByRole("tab", { name: "YAML" })).toBeFocused();
  });

  await test.step("undo", async () => {
    await press(page, "Control+z");
    await expect(page.getByRole("textbox", { name: "YAML" })).not.toContainText("a hatch");
  });

  await page.emulateMedia({ colorScheme: "light" });
  await expect(editor.button("Use the dark theme")).toBeVisible();

  await test.step("search", async () => {
    await press(page, "Control+k");
    await expect(page.getByLabel("Search for")).toBeFocused();
    await keyboard.type("doze");
    await expect(page.getByRole("dialog").getByText("1 found.")).toBeVisible();
    await expectAccessible(page, "the search");
    await press(page, "Enter");
    await form.expectOpen("Belfry");
    await expect(form.description).toBeFocused();
  });

  await test.step("problems and Publish", async () => {
    await tabTo(page.getByRole("button", { name: /^\d+ problems?$/ }), "Shift+Tab");
    await press(page, "Enter");
    const problems = page.getByRole("region", { name: "Problems" });
    await expect(problems.getByRole("listitem").first()).toBeVisible();
    await expectAccessible(page, "the problems");
    await press(page, "Escape");
    await tabTo(editor.button("Publish"));
    await press(page, "Enter");
    await expect(page.getByRole("dialog")).toContainText("Kit");
    await expectAccessible(page, "Publish");
    await press(page, "Escape");
    await expect(editor.button("Publish")).toBeFocused();
  });

  expect(await typeAs("Kit", "north")).toContain("Bats doze.");
});
