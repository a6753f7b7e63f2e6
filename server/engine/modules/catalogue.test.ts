import fc from "fast-check";
import { defineCommand, defineSentences, type Module, plainWords, the } from "hearthwild";
import { basic } from "hearthwild/basic";
import { expect, test } from "vitest";
import { messagesOf } from "../../hosting/messages.ts";
import { plainGame, scene, theOne, yard } from "../../test-support/scenes.ts";
import { fieldText } from "../text/own-texts.ts";

const YARD = yard("{ kind: item, name: una caja }, { kind: item, name: un saco }");

test("a message rewords its sentence, and may leave placeholders out", async () => {
  const { game, ada } = await scene(YARD, {
    uses: [{ messages: { "travel.noWay": "Earlier.", "speech.youSay": "You mumble." } }],
    messages: {
      "travel.noWay": "<warning>Fog.</warning> Try `look`.",
      "command.look.help": "Peers.",
    },
  });
  expect(await ada.type("say Hi", "help look")).toMatch(/^You mumble\.[\s\S]*Peers\./);
  await ada.type("north");
  expect(ada.last("text")?.spans).toEqual([
    { text: "Fog.", style: "warning" },
    " Try ",
    { text: "look", style: "command", command: "look" },
    ".",
  ]);
  expect(game.errors).toEqual([]);
});

test("what a player writes is never read as a placeholder, a style or a link", async () => {
  const { ada } = await scene(YARD);
  await ada.type("say {speaker} <bad>x</bad> `quit`");
  expect(ada.last("text")?.spans).toEqual([
    "You say, ",
    { text: '"{speaker} <bad>x</bad> `quit`"', style: "speech" },
  ]);
});

test("plurals follow the locale, and a select on a Thing its gender", async () => {
  const says = defineSentences("test", {
    count: "{n, plural, one {# file} other {# files}}",
    shut: "{thing} is shut.",
  });
  const { game } = await scene(YARD, {
    sentences: [says],
    language: {
      locale: "pl",
      definite: (name) => name.replace(/^una/, "la").replace(/^un/, "el"),
      genderOf: (name) => (/^(una|la) /.test(name) ? "f" : "other"),
    },
    messages: {
      "test.count": "{n, plural, =0 {nic} one {# plik} few {# pliki} other {{n, number} plików}}",
      "test.shut": "¡{thing} está {thing, select, f {cerrada} other {cerrado}}!",
    },
  });
  const words = (message) => plainWords(game.world, message);
  expect([0, 1, 3, 50000].map((n) => words(says.count({ n })))).toEqual([
    "nic",
    "1 plik",
    "3 pliki",
    "50\u00a0000 plików",
  ]);
  expect(
    ["una caja", "un saco"].map((name) => words(says.shut({ thing: the(theOne(game, name)) }))),
  ).toEqual(["¡La caja está cerrada!", "¡El saco está cerrado!"]);
});

test("a language's verbs and small words work beside the English ones", async () => {
  const { ada } = await scene(YARD, {
    language: {
      verbs: { get: ["Coger"], north: ["norte"] },
      words: { all: ["todo"], the: ["la"] },
      joiners: { and: " y " },
    },
  });
  expect(await ada.type("cog la caja", "get todo", "i", "norte", "go norte")).toBe(
    "You take una caja.\nYou take un saco.\nYou are carrying una caja y un saco.\nYou can't go that way.\nYou can't go that way.",
  );
  expect(ada.last("verbs")?.verbs).toEqual(expect.arrayContaining(["coger", "get"]));
});

test.each<[Module, RegExp]>([
  [{ messages: { "travel.noway": "No." } }, /"travel.noway".*Did you mean "travel.noWay"/],
  [{ messages: { nonsense: "No." } }, /`hearthwild messages` lists/],
  [
    { messages: { "speech.says": "{who} says" } },
    /no placeholder \{who\}. It may use \{speaker\} and \{words\}/,
  ],
  [{ messages: { "command.look.help": "{x}" } }, /It may use none/],
  [{ messages: { "get.you": "Tu prends l'{item}." } }, /Double it: ''\{item\}/],
  [{ messages: { "travel.noWay": "Oops {" } }, /"travel.noWay" cannot be read/],
  [{ messages: { "travel.noWay": "<b>No.</b>" } }, /<b> is none of the styles/],
  [{ messages: { "travel.noWay": () => "No." } }, /is no string/],
  [{ messages: { travel: { noWay: "No." } } }, /the key "travel"/],
  [{ sentences: [{ a: "A." }] }, /not made by `defineSentences`/],
  [
    { sentences: [defineSentences("own", { bad: "{n, plural, one {x}}" })] },
    /missing other clause/,
  ],
  [{ language: "es" }, /is no object/],
  [{ language: { local: "es" } }, /Did you mean "locale"/],
  [{ language: { locale: "es_ES" } }, /is no locale/],
  [{ language: { verbs: { mirar: ["look"] } } }, /`language.verbs` names "mirar"/],
  [{ language: { words: { all: "todo" } } }, /no list of words/],
])("%j fails at start", async (module, message) => {
  await expect(scene(YARD, module)).rejects.toThrow(message);
});

test("a game's own sentence keeps its key, even if the engine has that key too", async () => {
  const says = defineSentences("travel", { noWay: "No way to {place}." });
  const { game, ada } = await scene(YARD, {
    sentences: [says],
    messages: { "travel.noWay": "Not {place}!" },
  });
  expect(plainWords(game.world, says.noWay({ place: "Rome" }))).toBe("Not Rome!");
  expect(await ada.type("north")).toBe("You can't go that way.");
});

test("the catalogue, given back as messages, is itself", () => {
  const catalogue = messagesOf(basic);
  expect(messagesOf(plainGame({ uses: [basic], messages: catalogue }))).toEqual(catalogue);
});

test("any help text comes back whole from the catalogue", async () => {
  const unit = fc.constantFrom(..."a '{}<>#|`");
  const helps = fc.sample(fc.string({ unit, minLength: 1, maxLength: 8 }), {
    seed: 17,
    numRuns: 500,
  });
  const commands = helps.map((help, index) => defineCommand({ name: `c${index}`, help, run() {} }));
  const { game } = await scene(YARD, { commands, messages: messagesOf(plainGame({ commands })) });
  expect(commands.map(({ name }) => fieldText(game.world, "command", name, "help", ""))).toEqual(
    helps,
  );
});
