import { Bot } from "../server/cli/test-support/bot.ts";
import { EditorPage } from "./pages/editor-page.ts";
import { GamePage } from "./pages/game-page.ts";
import { ADMIN, expect, test } from "./support/studio.ts";
import { Wire } from "./support/wire.ts";

test("five rooms are built with no command, and a player solves them after a restart @once", async ({
  editor,
  server,
  hire,
  newPage,
}) => {
  test.slow();
  const { map, form, page } = editor;
  await hire("Bea");
  const wire = await Wire.tap(page);
  await editor.open("Bea");
  await editor.expectPlaying();

  await test.step("the rooms", async () => {
    await editor.newArea("Fox Hollow");
    await form.field("Name").fill("Mossy Arch");
    await form.save();
    await map.dig("Mossy Arch", "north", "Bakery");
    await map.dig("Mossy Arch", "west", "Pond");
    await map.dig("Pond", "north", "Orchard");
    await map.link("Orchard", "Bakery");
    await map.dig("Bakery", "east", "Vault");
  });

  await test.step("a script", async () => {
    await form.place((kind) => form.pick(kind, "fixture"));
    await form.field("Name", form.card("fixture")).fill("a gong");
    await form.add(form.button("Add a script", form.card("a gong")), "used");
    await form.region
      .locator(".cm-content")
      .fill('actor.tell("The gong booms " + 6 * 7 + " times.")');
    await form.save();
  });

  await test.step("a keeper who talks, and sells a key", async () => {
    await map.select("Bakery");
    await form.place((kind) => form.pick(kind, "npc"));
    await form.field("Name", form.card("npc")).fill("Marta");
    const marta = form.card("Marta");
    await form.add(form.button("Add a binding", marta), "heard", "reply");
    await form.field("Add to Keywords", marta).fill("vault");
    await marta.getByRole("textbox", { name: /^Text/ }).fill("Its key is for sale.");
    await form.add(form.button("Add a behavior", marta), "shop");
    await form.invent(form.group("Stock").getByRole("combobox"), "a brass key");
    await form.button("Give it a value").click();
    await form.field("Value").fill("3");
    await form.button("Set").click();
    await expect(form.button("Change its value of 3")).toBeVisible();
    await form.save();
  });

  await test.step("a locked door", async () => {
    await map.clickExit("Bakery", "east");
    await form.button("Add a door").click();
    await form.field("Name", form.group("Door")).fill("an oak door");
    await form.region.getByRole("radio", { name: "Locked" }).check();
    await form.pick(form.field("Key", form.group("Door")), "a brass key");
    await form.save();
  });

  await test.step("it is opened, and linked in", async () => {
    await editor.openToPlayers();
    const admin = new EditorPage(await newPage());
    await admin.open(ADMIN);
    await admin.map.linkAway("north", "Mossy Arch");
    await admin.page.close();
  });

  await test.step("the server is killed", async () => {
    await server.kill();
    await editor.expectConnection("Offline");
    await server.restart();
  });

  await test.step("a new player solves it", async () => {
    const pat = new GamePage(await newPage());
    const scripts: Promise<string>[] = [];
    pat.page.on("response", (response) => {
      if (/\.(js|css)$/.test(response.url())) scripts.push(response.text());
    });
    await pat.open();
    await pat.signUp("Pat");
    for (const [line, answer] of [
      ["north;west", /Pond/],
      ["north", /Orchard/],
      ["east", /Bakery.*east \(oak door, locked\)/],
      ["east", /door is (closed|locked)/],
      ["say what is in the vault?", /Its key is for sale\./],
      ["buy key", /You buy a brass key.* 3 gold/],
      ["unlock east;open east;east;use gong", /Vault.*The gong booms 42 times\./],
    ] as const) {
      await pat.type(line);
      await pat.stream.expectText(answer);
    }
    const loaded = (await Promise.all(scripts)).join();
    const marks = ["xterm", "cm-content", "inspector-footer"];
    expect(marks.filter((mark) => loaded.includes(mark))).toEqual(["xterm"]);
    await pat.page.close();
  });

  await test.step("the editor carries on", async () => {
    await editor.expectConnection("Connected");
    await map.select("Pond");
    await form.description.fill("Frogs, mostly.");
    await form.save();
    // This line shows that the tap would have caught any other.
    await editor.type("@goto fox-hollow/pond");
    await expect(editor.story).toContainText("Frogs, mostly.");
    expect(wire.sent).toEqual(["@goto fox-hollow/pond"]);
  });
});

test("a game's own behavior gets a form, and the labels that programs rely on hold @once", async ({
  editor,
  server,
  hire,
}) => {
  const { form, page } = editor;
  await hire("Cleo", "@area new Fair");
  await editor.open("Cleo");
  for (const words of ["Bunting.", "Bunting, and a smell of toffee."]) {
    await page.getByLabel("Description").fill(words);
    await expect(form.standing).toHaveText("Not stored yet");
    await expect(page.getByLabel("Description")).toHaveValue(words);
    await page.getByRole("button", { name: "Save" }).click();
    await expect(form.standing).toHaveText("All stored");
  }

  await form.place((kind) => form.pick(kind, "fixture"));
  await form.field("Name", form.card("fixture")).fill("a drum");
  await form.add(form.button("Add a behavior", form.card("a drum")), "tombola");
  await form.invent(form.field("Prize"), "a goldfish");
  await form.field("Helpings").fill("3");
  await form.field("Tune").selectOption("jig");
  for (const cheer of ["Hurrah!", "Bravo!"]) await form.field("Add to Cheers").fill(cheer);
  await form.save();

  const cleo = await Bot.logIn(server.url, "Cleo");
  expect(await cleo.type("look")).toContain("Bunting, and a smell of toffee.");
  expect(await cleo.type("spin")).toContain("The drum plays a jig. Hurrah! Bravo!");
  expect(await cleo.carried()).toEqual(Array(3).fill("a goldfish"));
  await cleo.close();
});
