import { type Module, provide } from "hearthwild";
import { groups, MorePostOffices } from "hearthwild/kits";
import { isImported } from "../numbers/zones.ts";
import { petCommands } from "./pets/orders.ts";
import { keepPets, Pet } from "./pets/pet.ts";
import { buyPet, listPets } from "./pets/pet-shop.ts";
import { petSays } from "./pets/sentences.ts";
import { bankCommands, bankSays, tendVaults } from "./stock/bank.ts";
import { answerOffers, counterCommands, counterSays, postmastersFor } from "./stock/counters.ts";
import { dumpSays, swallowRubbish } from "./stock/dump.ts";
import { guardGuilds, guildSays, practice } from "./stock/guild.ts";
import { habitSays } from "./stock/habits.ts";
import { keepHabits } from "./stock/keep-habits.ts";
import { checkProcedures, Procedures } from "./table/table.ts";

const commands = [...bankCommands, ...counterCommands, practice, ...petCommands];

/** Circle's stock special procedures, for whatever the section `procedures` gives them to. */
export const procedures: Module = {
  givesWay: true,
  uses: [groups],
  definitionTypes: [Procedures],
  check: checkProcedures,
  behaviors: [Pet],
  commandsFrom: (world) => (isImported(world) ? commands : []),
  around: { list: listPets, buy: buyPet },
  provides: [provide(MorePostOffices, postmastersFor)],
  sentences: [bankSays, counterSays, guildSays, dumpSays, habitSays, petSays],
  listen(on) {
    tendVaults(on);
    answerOffers(on);
    guardGuilds(on);
    swallowRubbish(on);
    keepHabits(on);
    keepPets(on);
  },
};
