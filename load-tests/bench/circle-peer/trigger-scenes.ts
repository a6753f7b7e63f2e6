// Only vnums, and what a player types. The triggers' own text is read from the world.
import { type Cue, cue, EXTRA, hearing, PROPS, type Scene, show, waiting } from "./scene.ts";

const given = (...vnums: number[]): Cue =>
  cue(...vnums.map((vnum) => `%load% obj ${vnum} %actor%`));
const paid = (gold: number): Cue => cue(`nop %actor.gold(${gold})%`);
const movedTo = (room: number): Cue => cue(`%teleport% %actor% ${room}`);
const shown = (...texts: string[]): Cue => cue(...texts.map(show));
const attached = (vnum: number): Cue => cue(`attach ${vnum} %actor.room.id%`);
const IDLE = cue("nop");

/** Puts our own mobile in the room, for triggers that the world attaches to none. */
function extraWith(...vnums: number[]): Cue {
  return cue(
    `%load% mob ${EXTRA}`,
    ...vnums.map((vnum) => `attach ${vnum} %actor.room.people.id%`),
  );
}

function armed(damage: number): Cue {
  const raised = ["maxhitp(5000)", "hitroll(60)", `damroll(${damage})`];
  return cue(...raised.map((field) => `nop %actor.${field}%`), "%damage% %actor% -5000");
}

export const TRIGGER_SCENES: readonly Scene[] = [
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
  {
    name: "commissar",
    triggers: [72],
    room: 89,
    hasWitness: true,
    steps: [
      paid(200),
      "give 1 coin commissar",
      "give 7 coins commissar",
      waiting("give 120 coins commissar", 6),
    ],
  },
  { name: "cells", triggers: [172], room: 96, steps: ["say wisdom", "say integrity and wisdom"] },
  {
    name: "fountain",
    triggers: [201],
    room: 100,
    steps: ["enter pool", "enter fountain", shown("%actor.pos%"), "wake"],
  },
  {
    name: "hall",
    triggers: [1102],
    steps: [movedTo(1108), "say hello there"],
    room: 1109,
    hasWitness: true,
  },
  {
    name: "hidden-door",
    triggers: [1118],
    room: 1144,
    steps: [
      cue("%door% 1144 east flags a", "%door% 1145 west flags a"),
      waiting("east", 4),
      shown("%actor.room.west(bits)%"),
      "west",
    ],
  },
  {
    name: "ledge",
    triggers: [131],
    room: 365,
    hasWitness: true,
    steps: [waiting("jump", 4), cue("%damage% %actor% -15", "nop %actor.pos(standing)%")],
  },
  {
    name: "dump",
    triggers: [3004],
    room: 3030,
    hasWitness: true,
    steps: [given(PROPS.pebble), "drop pebble", shown("%findobj.3030(60001)%")],
  },
  { name: "guild", triggers: [3000], room: 3017, hasWitness: true, steps: ["south", "north"] },
  { name: "breeze", triggers: [51], steps: [hearing(attached(51), 1)] },
  {
    name: "bridge",
    triggers: [52],
    room: 174,
    steps: ["look tree", waiting("l bridge", 3), shown("%findmob.174(207)%"), "north"],
  },
  { name: "words", triggers: [53], steps: [attached(53), "say one two three"] },
  { name: "reset", triggers: [54], steps: [hearing(attached(54), 1)] },
  { name: "barrier", triggers: [55], room: 285, steps: ["north"] },
  {
    name: "litter",
    triggers: [56],
    room: 3,
    steps: [given(PROPS.pebble, PROPS.wand), "drop pebble", "drop wand"],
  },
  {
    name: "orb",
    triggers: [57, 62],
    room: 134,
    steps: [
      "look orb",
      given(PROPS.wand),
      "hold wand",
      waiting("use wand guard", 3),
      shown("%actor.fighting%"),
    ],
  },
  { name: "bar", triggers: [58], room: 142, steps: ["north", "south"] },
  {
    name: "bucket",
    triggers: [59],
    room: 164,
    hasWitness: true,
    steps: [
      cue("%door% 164 east flags ab"),
      "open door",
      shown("%actor.room.east(bits)%"),
      "open door",
      shown("%actor.room.east(bits)%"),
    ],
  },
  {
    name: "old-magus",
    triggers: [61],
    rolls: { 61: 9 },
    steps: [hearing(cue("%load% mob 214"), 2), waiting(IDLE, 3), shown("%actor.affect(armor)%")],
  },
  { name: "idler", triggers: [60], rolls: { 60: 5 }, steps: [hearing(extraWith(60), 1)] },
  { name: "kiss", triggers: [64], room: 294, steps: [waiting("kiss woman", 4)] },
  {
    name: "curse",
    triggers: [65],
    room: 332,
    steps: [
      armed(100),
      hearing("kill gray", 2),
      waiting(IDLE, 3),
      shown("%actor.room.contents.name%"),
    ],
  },
  {
    name: "greetings",
    triggers: [66, 67],
    steps: ["north", extraWith(66, 67), "south", waiting("north", 4)],
  },
  {
    name: "entry",
    triggers: [68],
    steps: [
      "north",
      extraWith(68),
      "south",
      waiting(cue("%force% %actor.room.north(room).people% south"), 3),
    ],
  },
  {
    name: "recruit",
    triggers: [69],
    room: 198,
    steps: [given(PROPS.pebble, 101), "give pebble recruit", "give beer recruit"],
  },
  {
    name: "missile",
    triggers: [70],
    silent: [70],
    room: 329,
    steps: [
      armed(0),
      cue("set foe %actor.room.people.next_in_room%", show("%foe.varexists(already_cast)%")),
      waiting("kill purple", 8),
      shown("%actor.fighting.already_cast%"),
    ],
  },
  {
    name: "help",
    triggers: [71],
    room: 256,
    steps: [armed(15), hearing("kill stateswoman", 1), shown("%actor.fighting.hasattached(71)%")],
  },
  {
    name: "sentry",
    triggers: [73],
    silent: [73],
    rolls: { 73: 2 },
    steps: [waiting(cue("%load% mob 175"), 2), shown("%actor.room.people.inventory.vnum%")],
  },
  {
    name: "memory",
    triggers: [74, 75],
    steps: ["north", extraWith(74, 75), "south", waiting("north", 7)],
  },
  {
    name: "appraisal",
    triggers: [63],
    rolls: { 63: 4 },
    steps: [
      extraWith(63),
      cue("nop %actor.str(-30)%"),
      shown("%actor.str(14)%"),
      waiting("say cat", 3),
      waiting("say dog", 3),
    ],
  },
  {
    name: "shield",
    triggers: [76],
    room: 341,
    steps: [given(PROPS.wand), "hold wand", waiting("use wand red", 3), shown("%actor.fighting%")],
  },
  {
    name: "baker",
    triggers: [78],
    room: 280,
    steps: [cue("%door% 280 up flags ab"), "open door", shown("%actor.room.up(bits)%")],
  },
  { name: "thirst", triggers: [80], steps: [hearing(cue("%load% obj 21 %actor% wield"), 1)] },
  {
    name: "closet",
    triggers: [81],
    room: 178,
    steps: ["open closet", "open closet", shown("%findmob.178(207)%")],
  },
  {
    name: "melting",
    triggers: [82],
    steps: [given(PROPS.ice), hearing(cue("attach 82 %actor.inventory.id%"), 1)],
  },
  {
    name: "axe",
    triggers: [83],
    hasWitness: true,
    steps: [
      cue("%load% obj 27", "nop %actor.align(500)%"),
      "get axe",
      cue("nop %actor.align(0)%"),
      "get axe",
    ],
  },
  {
    name: "clinging",
    triggers: [84, 85],
    steps: [given(22, 12), extraWith(), "drop dagger", "give staff extra"],
  },
  {
    name: "fingers",
    triggers: [87],
    steps: [
      given(71),
      cue("nop %actor.int(-30)%"),
      "wear trap",
      "remove trap",
      cue("nop %actor.int(30)%"),
      "remove trap",
    ],
  },
  {
    name: "heavy",
    triggers: [86],
    steps: [
      cue("nop %actor.str(-30)%", "nop %actor.str(8)%"),
      given(PROPS.wand),
      cue("attach 86 %actor.inventory.id%"),
      "hold wand",
      cue("nop %actor.str(7)%"),
      "hold wand",
    ],
  },
  { name: "chicken", triggers: [88], steps: [waiting(cue("%load% obj 172"), 2)] },
  { name: "shackles", triggers: [89], room: 90, steps: ["south", shown("%actor.pos%")] },
  {
    name: "gem",
    triggers: [90],
    steps: [given(38, PROPS.scroll), "recite scroll gem", shown("%actor.inventory.extra(BLESS)%")],
  },
  {
    name: "treats",
    triggers: [164],
    hasWitness: true,
    steps: [given(164), cue("nop %actor.hunger(1)%"), "eat treats"],
  },
  {
    name: "staff",
    triggers: [48],
    room: 132,
    rolls: { 48: 1 },
    steps: [given(189), "join", movedTo(133), "join", given(191), "join"],
  },
  {
    name: "shape",
    triggers: [21],
    rolls: { 21: 13 },
    steps: [
      "north",
      extraWith(21),
      "south",
      waiting("north", 2),
      shown("%actor.room.people.next_in_room.name%"),
    ],
  },
  { name: "chest", triggers: [209], room: 230, steps: ["open chest", "open chest", "open chest"] },
  {
    name: "butcher",
    triggers: [210],
    hourly: 210,
    steps: [hearing(IDLE, 1), shown("%actor.room.contents.vnum%")],
  },
  {
    name: "affects",
    triggers: [1382],
    silent: [1382],
    steps: [
      "north",
      extraWith(1382),
      "south",
      "north",
      shown("%actor.canbeseen%", "%actor.saving_spell%"),
      cue("dg_affect %actor% blind off 1"),
      shown("%actor.saving_spell%"),
    ],
  },
];
