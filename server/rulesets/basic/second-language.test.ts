import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { DIRECTIONS } from "hearthwild/protocol";
import { expect, test } from "vitest";
import { commandsOf } from "../../engine/commands/registry.ts";
import { messagesOf } from "../../hosting/messages.ts";
import { PASSWORD, server, signUp } from "../../hosting/test-support/visits.ts";

const VENTA = `
area: venta
name: La Venta
start: patio
kinds:
  pan: { is: food, name: una hogaza, attributes: { value: 2 } }
rooms:
  patio:
    name: El Patio
    exits: { north: tienda }
    contents: [{ kind: item, name: un cubo }, { kind: item, name: una vela }]
  tienda:
    name: La Tienda
    contents: [{ kind: human, name: un tendero, behaviors: { npc: {}, shop: { stock: [pan] } } }]
`;

test("Basic is played in Spanish from login to a purchase", async () => {
  const game = defineGame({
    ...basic,
    language: {
      locale: "es",
      definite: (name) => name.replace(/^un /, "el ").replace(/^una /, "la "),
      joiners: { comma: ", ", and: " y ", or: " o " },
      verbs: {
        north: ["norte"],
        south: ["sur"],
        get: ["coger"],
        list: ["lista"],
        buy: ["comprar"],
        inventory: ["inventario"],
      },
      words: { a: ["una"], all: ["todo"] },
    },
    messages: {
      "game.welcome": "Un buen sitio para empezar.",
      "login.askName": "¿Cómo te llamas?",
      "login.askCreate": "Nadie se llama así. ¿Crear un personaje?",
      "login.yes": "sí",
      "password.askNew": "Elige una contraseña:",
      "password.askAgain": "Repítela:",
      "room.contents": "Ves {things}.",
      "room.exits": "Salidas: {exits}.",
      "get.you": "Coges {item}.",
      "carry.list": "Llevas {things}.",
      "rpg.shop.sells": "{keeper} vende:",
      "rpg.shop.offer": "{ware}, {gold} de oro",
      "rpg.gold.youHave": "Tienes {gold} de oro.",
      "rpg.shop.youBuy": "Compras {item} por {gold} de oro.",
      "stat.health.name": "salud",
    },
  });
  const { visit } = await server({ game, yaml: VENTA });
  const ana = await visit(
    "Ana",
    "sí",
    PASSWORD,
    PASSWORD,
    "coger todo",
    "norte",
    "lista",
    "comprar una hogaza",
    "inventario",
  );
  expect(ana.text().split("\n")).toEqual([
    "Hearthwild",
    "Un buen sitio para empezar.",
    "¿Cómo te llamas?",
    "Nadie se llama así. ¿Crear un personaje?",
    "Elige una contraseña:",
    "Repítela:",
    "El Patio",
    "Ves un cubo y una vela.",
    "Salidas: norte.",
    "Coges un cubo.",
    "Coges una vela.",
    "La Tienda",
    "Ves un tendero.",
    "Salidas: sur.",
    "El tendero vende:",
    "una hogaza, 2 de oro",
    "Tienes 10 de oro.",
    "Compras una hogaza por 2 de oro.",
    "Llevas un cubo, una vela y una hogaza.",
  ]);
  expect(ana.all("ask")[1].choices).toEqual(["sí", "no"]);
  expect(ana.all("vitals").at(-1)?.bars).toMatchObject([{ name: "health", label: "salud" }]);
});

/** Shifts each Latin letter into the Cyrillic block, and leaves placeholders and styles as they are. */
function inCipher(text: string): string {
  const shift = (elements) => {
    for (const element of elements) {
      if (element.type === TYPE.literal)
        element.value = element.value.replace(/[a-z]/gi, (letter) =>
          String.fromCharCode(letter.toLowerCase().charCodeAt(0) + 975),
        );
      shift(element.children ?? []);
      for (const option of Object.values(element.options ?? {})) shift(option.value);
    }
    return elements;
  };
  return printAST(shift(parse(text)));
}

const TOUR = `
  look, look keeper, look keeper's left hand, look me, look north, exits, map, help, help get, help things, help fighting, who, score,
  say hello, emote nods, chat hello, chat, channels, channels leave chat, channels who chat, tell bob hello, reply hello, ignore bob, ignore, unignore bob,
  list, buy 2 loaf, buy cudgel, buy cudgel, value loaf, sell loaf, eat loaf, gold, drop 1 gold, look, get gold, give 1 gold to bob,
  get all, inventory, wear cloak, equipment, explain, explain armor, effects, look cloak, burn candle, look candle, give candle to bob, remove cloak,
  alias g gold, alias, unalias g, rest, stand, characters, xyzzy, lok, get, get unicorn, get 9.candle, up, east, look, get all, put key in satchel, look satchel,
  get key from satchel, west, open down, unlock down, open down, down, consider rat, kill rat, quit`;

test("with every key reworded, nothing is left in Latin letters but the world's words and what is typed", async () => {
  const catalogue = messagesOf(basic);
  const messages = Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => [key, inCipher(text)]),
  );
  const joiners = { comma: ", ", and: " и ", or: " или " };
  const game = defineGame({
    ...basic,
    messages,
    language: { joiners, definite: String, thirdPerson: String },
  });
  const { game: running, visit } = await server({ game, yaml: undefined });
  const lines = TOUR.split(",").map((line) => line.trim());
  const [bob, ada] = [await visit(...signUp("Bob")), await visit("?", ...signUp("Ada"), ...lines)];
  await running.tick(30);
  await ada.send("loot", "look", "flee", "quit");
  await visit("Ada", "wrong password");

  const wordsIn = (text: string) => text.toLowerCase().match(/[a-z]{2,}/g) ?? [];
  const world = readFileSync(new URL("world/waystation.yaml", import.meta.url), "utf8");
  const verbs = commandsOf(running.world)
    .all()
    .flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const typed = [...lines, ...verbs, ...DIRECTIONS, "Ada Bob join"];
  const allowed = new Set(
    wordsIn([basic.title, world.replace(/^\s*(- )?\w+:/gm, ""), ...typed].join(" ")),
  );
  const shown = `${ada.text()}\n${bob.text()}`.split("\n");
  expect(shown.length).toBeGreaterThan(200);
  expect(shown.filter((line) => wordsIn(line).some((word) => !allowed.has(word)))).toEqual([]);
  // The world's prose has most small words in it, so a line of the engine's must show its cipher too.
  const prose = world.replace(/\s+/g, " ").replaceAll("`", "").toLowerCase();
  const isOwnText = (line: string) =>
    wordsIn(line).length < 5 || prose.includes(line.toLowerCase().slice(0, 30));
  expect(shown.filter((line) => !/[а-я]/.test(line) && !isOwnText(line))).toEqual([]);
});
