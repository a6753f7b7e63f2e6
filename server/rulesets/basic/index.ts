import { defineGame, type Game } from "hearthwild";

export const basic: Game = defineGame({
  name: "basic",
  title: "Hearthwild",
  welcome: "A small place to begin. Once you are in, `help` lists what you can do.",
  world: new URL("world", import.meta.url),
});

export default basic;
