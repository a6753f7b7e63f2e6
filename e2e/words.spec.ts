import { DIRECTIONS } from "../shared/directions.ts";
import { DressedPage, KEYS, mark } from "./pages/dressed-page.ts";
import { test } from "./support/dressed.ts";
import { expect } from "./support/fixtures.ts";

/** The fields of events that are for the page's code, and not for the player's eyes. */
const NOT_SHOWN =
  /^(type|id|to|direction|category|channel|style|command|icon|field|token|code|reason)$/;

/** Turns the server's own words into Greek, so that any Latin letter on the page is the page's. */
function inGreek(frame: string): string {
  const greek = (letter: string) => String.fromCharCode(0x3b1 + (letter.charCodeAt(0) % 24));
  const verbLists = new Set();
  const events = JSON.parse(frame).map((event) =>
    JSON.stringify(event, function (key, value) {
      // The page has to name an exit by itself where the server does not.
      if (key === "label" && event.type !== "ask") return undefined;
      if (key === "verbs") verbLists.add(value);
      const isExitName = key === "direction" && !DIRECTIONS.includes(value);
      const isShown =
        typeof value === "string" && !verbLists.has(this) && (isExitName || !NOT_SHOWN.test(key));
      return isShown ? value.replace(/[a-z]/gi, greek) : value;
    }),
  );
  return `[${events}]`;
}

/** Reports each text and each attribute that a player could read, whenever the page changes. */
function watchWords() {
  const readable =
    /^(aria-(label|description|valuetext|placeholder|roledescription)|title|placeholder|alt)$/;
  const seen = new Set<string>();
  const report = () => {
    const elements = [...document.querySelectorAll("title, body *")].filter(
      (each) =>
        !each.closest("script, style, .xterm-helpers, .xterm-width-cache-measure-container"),
    );
    const texts = elements.flatMap((each) => [
      ...[...each.attributes].filter(({ name }) => readable.test(name)).map(({ value }) => value),
      // What was typed comes back behind "›".
      ...(each.closest(".xterm-rows > div, [role=log] > p")?.textContent.startsWith("›")
        ? []
        : [...each.childNodes].map((node) => (node instanceof Text ? node.data : ""))),
      ...["::before", "::after"].map(
        (part) => /"(.*)"/.exec(getComputedStyle(each, part).content)?.[1] ?? "",
      ),
    ]);
    for (const text of texts) if (!seen.has(text) && seen.add(text)) window.reportWords(text);
  };
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(report).observe(document, everything);
}

test("every sentence that the page shows has a key, and every key is shown @once", async ({
  wire,
  game: { page },
  newName,
}) => {
  test.slow();
  const shown = new Set<string>();
  await page.exposeFunction("reportWords", (text) => shown.add(text));
  await page.addInitScript(watchWords);
  const dressed = new DressedPage(page);
  const until = (key) => expect.poll(() => [...shown].join()).toContain(mark(key));
  const lose = async () => {
    wire.down = true;
    await wire.cut();
    await expect(dressed.button("notice.tryNow")).toBeVisible();
  };
  const regain = async (action) => {
    wire.down = false;
    if (action) await dressed.button(action).click();
    else await dressed.type("");
    await expect(page.getByRole("status")).toHaveText(mark("connection.connected"));
  };
  wire.rewrite = inGreek;
  await dressed.signUp(newName());

  // The panes, the map and the stream.
  const grating = { name: "θύρα", closed: true, locked: true, keyless: true };
  wire.inject({ type: "exits", exits: [{ direction: "north", door: grating }] });
  await expect(page.locator(".unexplored")).toHaveCount(1);
  await page.locator(".unexplored").dispatchEvent("click");
  await until("note.barred");
  wire.inject({ type: "exits", exits: [{ direction: "κλῖμαξ" }] });
  await until("compass.named");
  wire.inject({
    type: "marks",
    marks: [{ room: "1", name: "ἀγορά", label: "οἶκος", icon: "home" }],
  });
  await until("map.mark");
  await dressed.type("look;conjure hood;suffer singed;count 60");
  await until("verb.wear");
  await dressed.type("wear hood");
  await until("verb.remove");
  await dressed.type("close west");
  await until("verb.open");
  await dressed.type("open west");
  await until("verb.close");
  await dressed.type("north;north;east;up");
  await until("map.levelBelow");
  await dressed.button("map.levelBelow").click();
  await dressed.input.press("PageUp");
  await until("stream.latest");
  await wire.lag(async () => {
    await dressed.type("3n");
    await until("map.stop");
  });
  await until("note.stopped");
  await dressed.type("201n");
  await until("note.tooManyCommands");
  wire.inject({ type: "text", channel: "say", spans: ["χαῖρε"] });
  await until("chat.markRead");
  const contents = [
    { id: "1", name: "λύκος", category: "npc", verbs: ["talk", "kill", "loot"] },
    { id: "2", name: "λίθος", category: "item", verbs: ["get", "wield", "use", "eat", "drink"] },
  ];
  wire.inject({ type: "contents", added: contents, more: 3 });
  await expect(page.getByText("3 вещи")).toBeVisible();
  wire.inject({ type: "exits", exits: [] });
  await page
    .locator(".room:not([aria-current])")
    .or(dressed.button("map.levelBelow"))
    .first()
    .click();
  await page.locator(".room:not([aria-current])").first().dispatchEvent("click");
  await until("note.noRoute");
  wire.inject({ type: "room", id: "", name: "", area: "", unseen: true, exits: [], contents: [] });
  await until("here.unseen");
  await page.locator(".room").first().dispatchEvent("click");
  await until("note.lost");

  // The search, the settings, the plain log and the tabs.
  await dressed.button("search.open").click();
  await page.getByRole("searchbox").fill("§");
  await until("search.place");
  await page.getByRole("searchbox").fill("жж");
  await until("search.none");
  await dressed.button("close").click();
  await dressed.button("settings.title").click();
  await dressed.button("close").click();
  await dressed.type("count 300");
  await dressed.button("screenReader").click();
  await until("stream.earlier");
  await page.setViewportSize({ width: 390, height: 780 });
  for (const tab of ["here", "inventory", "chat", "map"]) await dressed.showTab(`${tab}.title`);
  await page.reload();
  await expect(page.getByRole("status")).toHaveText(mark("connection.connected"));

  // All that can befall a connection.
  wire.inject({ type: "paused", paused: true });
  await until("notice.paused");
  wire.inject({ type: "paused", paused: false });
  wire.deaf = true;
  await dressed.type("жди;2с");
  await lose();
  await dressed.type("жди");
  await until("note.notConnected");
  await regain();
  await dressed.type("пароль");
  await expect(dressed.input).toHaveAttribute("type", "password");
  await dressed.button("compass.look").click();
  await until("note.answerFirst");
  await lose();
  await dressed.type("тайна тайная");
  await until("note.withheld");
  await regain();
  const endings = { replaced: "playHere", kicked: "reconnect", banned: "reconnect" };
  for (const [reason, action] of Object.entries(endings)) {
    wire.inject({ type: "bye", reason });
    await wire.cut();
    await regain(`notice.${action}`);
  }
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await until("input.continueAs");
  wire.inject({ type: "bye", reason: "timeout" });
  await wire.cut();
  await regain("notice.startAgain");
  await dressed.button("input.continueAs").click();
  await expect(page.locator("[aria-current]")).toBeAttached();
  await dressed.type("quit");
  await until("notice.playAgain");

  expect([...shown].filter((text) => /[a-z]/i.test(text))).toEqual([]);
  const neverShown = () => KEYS.filter((key) => ![...shown].join().includes(mark(key)));
  await expect.poll(neverShown).toEqual(["input.neverCompleted"]);
});

test("the page has the game's words while it cannot connect", async ({ wire, game: { page } }) => {
  wire.down = true;
  await page.goto("/");
  await expect(page.getByRole("alert")).toHaveText(mark("notice.lost"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Свечной Крест");
});

test("the page knows the verbs of the game's language when they are typed @once", async ({
  wire,
  game: { page },
  newName,
}) => {
  const dressed = new DressedPage(page);
  await dressed.signUp(newName());
  wire.sent.length = 0;
  await dressed.type("2с;сказать раз; два");
  await expect.poll(() => wire.sent).toEqual(["north", "north", "сказать раз; два"]);
  await dressed.type("пароль тайна");
  await expect(dressed.rows).toContainText("пароль ••••••••");
  await expect(dressed.rows).not.toContainText("тайна");
});
