import { defineGame } from "hearthwild";
import { basic } from "hearthwild/basic";

/** Basic, once its owner has allowed several characters. It keeps the name, and so opens Basic's data. */
export default defineGame({ name: "basic", uses: [basic], charactersPerAccount: 2 });
