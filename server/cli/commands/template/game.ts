import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";
import { Lantern, light } from "./lantern.ts";

export default defineGame({
  name: "my-game",
  title: "My Game",
  world: new URL("world", import.meta.url),
  uses: [basic],
  behaviors: [Lantern],
  commands: [light],
});
