import { create, defineCommand, defineGame } from "hearthwild";
import basic from "hearthwild/basic";

const fumble = defineCommand({
  name: "fumble",
  help: "Changes all that it can reach, and then throws.",
  run({ actor, room }) {
    room.name = "Spoiled Floor";
    for (const thing of room.children) {
      if (thing.kind.endsWith("marble")) thing.destroy();
      else if (thing.is("item")) thing.placeIn(actor);
      else thing.tell("Spoiled news.");
    }
    create("item", actor).name = "a Spoiled egg";
    throw new Error("Butterfingers");
  },
});

export default defineGame({
  name: "faulty",
  uses: [basic],
  commands: [fumble],
  async createPlayer(dialog) {
    const luck = await dialog.ask({ field: "luck", label: "Luck?", choices: ["good", "bad"] });
    return () => {
      if (luck === "bad") throw new Error("Born under a bad sign");
    };
  },
});
