// The longer scenes. They hold only vnums, names and what a player types: the triggers' text is read from the world.
import { armed, given, IDLE, movedTo, paid, shown } from "./cues.ts";
import { cue, hearing, PROPS, type Scene, waiting } from "./scene.ts";

export const QUEST_SCENES: readonly Scene[] = [
  { name: "welcome", triggers: [3017], steps: [] },
  {
    name: "teleporter",
    triggers: [3014, 3015],
    hasWitness: true,
    steps: [
      given(3006),
      waiting("teleport nowhere", 3),
      waiting("teleport sanctus", 3),
      "recall",
      "return",
    ],
  },
  {
    name: "ogre-quest",
    triggers: [1, 2, 3],
    room: 13,
    steps: [
      ...[waiting("north", 7), given(PROPS.pebble), "give pebble questmaster", "east", armed(50)],
      ...[hearing("kill ogre", 1), waiting(IDLE, 3), "get wings corpse", shown("%findmob.19(16)%")],
      ...["west", waiting("give wings questmaster", 9)],
    ],
  },
  {
    name: "ball-quest",
    triggers: [4, 5, 6, 8, 189, 190, 191, 192],
    silent: [8],
    room: 18,
    rolls: { 6: 12, 189: 1 },
    steps: [
      ...[paid(50), waiting("north", 4), "give 5 coins guard", waiting("give 15 coins guard", 4)],
      ...[waiting("north", 3), waiting("say yes", 7), waiting("east", 4), "get ball", "shake ball"],
      ...["west", waiting("give ball master", 6), shown("%actor.solved_example_quest_zone_0%")],
      ...[given(47), "give ball master", shown("%actor.room.south(bits)%"), movedTo(20)],
      ...[cue("%door% 20 north flags a", "%door% 21 south flags a"), waiting("north", 3)],
      ...[shown("%actor.room.south(bits)%"), waiting(IDLE, 6), shown("%actor.room.south(bits)%")],
    ],
  },
  {
    name: "token-quest",
    triggers: [139],
    room: 113,
    rolls: { 139: 100 },
    steps: [
      ...[
        "say well yes",
        "say an object",
        shown("%findobj.199(15)%", "%actor.varexists(on_quest_zone_1)%"),
      ],
      "say a mobile",
    ],
  },
  {
    name: "lieutenant",
    triggers: [23612, 23613, 23614],
    room: 23610,
    steps: [
      ...[paid(500), armed(0), "east", waiting("give 5 coins lieutenant", 2)],
      ...[waiting("give 400 coins lieutenant", 2), "open door", "east", "west", "east"],
      ...[
        "close door",
        cue(
          "%door% 23610 east flags abc",
          "nop %actor.dex(30)%",
          'nop %actor.skillset("pick lock" 100)%',
        ),
        hearing("pick door", 1),
      ],
    ],
  },
  {
    name: "candle",
    triggers: [1940, 1941, 1942],
    room: 1982,
    steps: [
      ...[cue("%load% obj 1929"), waiting("get xcandlex", 3), shown("%actor.room.north(vnum)%")],
      ...[
        waiting("drop xcandlex", 3),
        shown("%actor.room.north(vnum)%"),
        waiting("get xcandlex", 3),
      ],
      ...[waiting("north", 3), "south"],
    ],
  },
  {
    name: "horse",
    triggers: [338],
    room: 363,
    steps: [
      ...["list", "buy horse", paid(2000), "buy stallion", "buy mare", "buy horse"],
      ...[shown("%actor.follower.vnum%"), "east", shown("%findmob.362(204)%")],
    ],
  },
];
