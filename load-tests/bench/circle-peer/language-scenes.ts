// Scripts of our own, whose values are compared.
import { type Cue, cue, EXTRA, PROPS, type Scene, show, waiting } from "./scene.ts";

const lines = (text: string): string[] => text.trim().split(/\s*\n\s*/);
const evaluated = (expression: string): Cue => cue(`eval v ${expression}`, show("%v%"));
/** Semicolons part the lines, and `show TEXT` stands for a line that shows it. */
const script = (written: string): Cue =>
  cue(
    ...written.split("; ").map((line) => (line.startsWith("show ") ? show(line.slice(5)) : line)),
  );
const each = (setup: string, mentions: string): Cue[] =>
  mentions
    .trim()
    .split(/\s+/)
    .map((mention) => script(`${setup}; show ${mention}`));

/** The first 16 are those of server/circle/scripts/language/language.test.ts. */
const EXPRESSIONS = `
  2 + 3 * 4
  (2 + 3) * 4
  10 - 2 - 3
  7 / 2
  7 / 0
  -5 + 2
  Ada == ADA
  007 == 7
  9 < 10
  pear >= apple
  teleporter /= LEP
  teleporter /= 
  !
  !0 && (a != b || 0)
  "a + b"
  2147483647 + 1
  100 / 10 / 5
  8 / 2 * 2
  2 * -3
  5 - -2
  (0 - 7) / 2
  (0 - 5) < 3
  (0 - 5) < (0 - 30)
  -5 < 3
  +5 == 5
  1.5 + 1.5
  3 apples + 2 pears
  apple <= pear
  apple < Pear
  10 < 9a
  a b == a b
  a  b == a b
  == 
  a = a
  1 == 1 == 1
  2 == 2 == 2
  3 > 2 > 1
  1 || 0 && 0
  0 && 0 || 1
  word && 1
  0word || 0
  00 || 0
  !word
  !!1
  !5
  !00
  ! 0
  !(1 == 2)
  !1 == 0
  a ! b
  ((1 + 2)) * ((3))
  (1 + 2
  1 + 2)
  (a) b
  ()
  "a" == a
  "a == a
  abc /= abc
  ab /= abc
  aab /= ab
  one two /= e t
  well-known
  65536 * 65536
  99999999999 + 0
  5 >= 5
  b >= b
  1 <> 2
  1 =< 2
`;

const SUBSTITUTIONS = `
  show 100%% sure
  show %nothing% and %nothing.name%
  set a b; set b c; show %%%a%%%
  set a b; set b c; eval v %%%a%%%; show %v%
  set a b; set b c; set v %%%a%%%; show %v%
  set Word Hi; show %word% %WORD%
  set a 1 + 2; show %a%
  set a 1 + 2; eval v %a%; show %v%
  set a 1 + 2; eval v %a% * 2; show %v%
  set a 1; set a; show %a%
  set a 1; unset a; show %a%
  set n 2; set x%n% y; show %x2%
  set a  padded; show %a.strlen%
  extract v 2 One Two Three; show %v%
  extract v 9 one two; show %v%
  set v old; extract v 0 one two; show %v%
  dg_letter v 2 word; show %v%
  set v old; dg_letter v 9 word; show %v%
  set g 1; global g; set g 2; show %g%; unset g; show %g%; unset g; show %g%
  context 5; set c five; global c; context 6; show %c%; context 5; show %c%
  set d none; global d; context 7; show %d%; set d seven; global d; show %d%; context 0; show %d%
  set r far; remote r %actor.id%; show %actor.r% %actor.varexists(r)%; rdelete r %actor.id%; show %actor.r% %actor.varexists(r)%
  set w all; remote w %global%; show %global.w%
  makeuid u %actor.id%; show %u.name%
  makeuid u obj prompter; show %u.vnum%
  show %random.1% %random.0% %people.0% %cmd.strlen% %arg%
`;

const BLOCKS = `
  if 0; show a; elseif 0; show b; elseif 1; show c; else; show d; end
  if 1; show a; else; show b; end; show c
  if 0; if 1; show a; else; show b; end; else; show c; end
  if (1); show a; endif; show b
  if(0); show a; end; show b
  if 0; show a; else if 0; show b; end; show c
  if 1; show a
  if 0; show a
  end; show a
  else; show a; end; show b
  if 1; halt; end; show a
  IF 0; show a; ELSE; show b; END
  set i 0; while %i% < 3; eval i %i% + 1; show %i%; done
  set i 0; while %i% < 3; eval i %i% + 1; if %i% == 2; break; end; show %i%; done; show out
  while 0; show a; done; show b
  set i 0; while %i% < 2; eval i %i% + 1; set j 0; while %j% < 2; eval j %j% + 1; show %i%%j%; done; done
  set i 0; while %i% < 2; eval i %i% + 1; switch %i%; case 1; show a; break; default; show b; break; done; done; show c
  switch 2; case 1; show a; case 2; show b; case 3; show c; break; default; show d; done
  switch 9; case 1; show a; break; done; show b
  switch 2; default; show a; break; case 2; show b; break; done
  switch Two; case two; show a; break; done
  switch 1 + 1; case 02; show a; break; default; show b; done
  set k 2; switch 2; case %k%; show a; break; default; show b; done
  switch 2; case 1; switch 2; case 2; show a; break; done; break; case 2; show b; break; done
  done; show a
  return 1; show a
`;

/** Each with its row in the table of docs/circle/scripts.md. */
const DIFFERENCES = {
  "long-numbers": ["Long numbers", "eval v 4294967297 == 1; show %v%"],
  brackets: ["Brackets in a field", "show %actor.eq(light).vnum%"],
  "bare-room": ["`remote`", "set r here; remote r %actor.room.id%; show %actor.room.r%"],
  scores: ["A character's numbers", `%load% mob ${EXTRA}; show %actor.room.people.str%`],
  "set-saves": ["Fields that are missing", "show %actor.saving_spell(2)%"],
  "any-affect": ["`affect`", "dg_affect %actor% sanct on 1; show %actor.affect(sanct)%"],
} as const;

export const LANGUAGE_SCENES: readonly Scene[] = [
  { name: "expressions", triggers: [], steps: lines(EXPRESSIONS).map(evaluated) },
  { name: "substitutions", triggers: [], steps: lines(SUBSTITUTIONS).map(script) },
  {
    name: "blocks",
    triggers: [],
    steps: [
      ...lines(BLOCKS).map(script),
      waiting(script("set i 0; while %i% < 45; eval i %i% + 1; done; show %i%"), 3),
      waiting(script("set i 0; while 1; eval i %i% + 1; if %i% > 97; show %i%; end; done"), 6),
      waiting(script("set a kept; wait 1 s; show %a% %actor.name%"), 3),
    ],
  },
  ...Object.entries(DIFFERENCES).map(([name, [differs, written]]) => ({
    name,
    triggers: [],
    differs,
    steps: [script(written)],
  })),
  {
    name: "fields",
    triggers: [],
    steps: [
      cue(`%load% obj ${PROPS.wand} %actor%`, `%load% mob ${EXTRA}`),
      ...each(
        "set t hello Big world",
        `%t.strlen% %t.car% %t.cdr% %t.cdr.car% %t.toupper% %t.trim% %t.contains(BIG)% %t.contains()%
        %t.charat(2)% %t.charat(0)% %t.charat(99)% %t.mudcommand% %t.nonsense% %t.car.strlen%`,
      ),
      ...["l", "n", "i", "ex", "sa", "re", "op", "g", "dr", "k", "t", "wi"].map((word) =>
        script(`set t ${word}; show %t.mudcommand%`),
      ),
      ...each(
        "set a %actor%",
        `%a.name% %a.is_pc% %a.vnum% %a.level% %a.class% %a.sex% %a.heshe% %a.hisher% %a.align% %a.pos%
        %a.fighting% %a.master% %a.canbeseen% %a.is_killer% %a.has_item(wand)% %a.has_item(9)%
        %a.inventory(60002).name% %a.inventory(9)% %a.eq(light).name% %a.eq(*)% %a.eq(head)% %a.gold(5)%
        %a.questpoints(3)% %a.quest% %a.questdone(100)% %a.drunk% %a.affect(blind)% %a.nonsense%
        %a.saving_para% %a.saving_spell% %a.align(2000)% %a.hunger(-1)%`,
      ),
      ...each(
        "set m %actor.room.people%",
        `%m.name% %m.alias% %m.is_pc% %m.vnum% %m.vnum(60000)% %m.level% %m.class% %m.sex% %m.himher%
        %m.maxhitp% %m.hitp% %m.stradd% %m.armor% %m.damroll% %m.gold% %m.exp%
        %m.npcflag(SENTINEL)% %m.npcflag(WIMPY)% %m.next_in_room.name% %m.inventory% %m.title% %m.weight%`,
      ),
      ...each(
        "set o %actor.inventory%",
        `%o.name% %o.shortdesc% %o.type% %o.vnum% %o.cost% %o.cost(5)% %o.weight% %o.val0% %o.val3% %o.timer%
        %o.is_pc% %o.carried_by.name% %o.worn_by% %o.is_inroom% %o.room.name% %o.contents% %o.next_in_list%
        %o.extra% %o.extra(GLOW)% %o.wearflag(hold)% %o.wearflag(head)% %o.count(1)% %o.has_in(1)%`,
      ),
      script(
        `%load% obj ${PROPS.pebble}; %load% obj ${PROPS.ice}; show %actor.room.contents.name%`,
      ),
      ...each(
        "set r %actor.room%",
        `%r.name% %r.sector% %r.north% %r.north(bits)% %r.north(key)% %r.south% %r.south(vnum)%
        %r.north(room).name% %r.roomflag(INDOORS)% %r.roomflag(DARK)% %r.weather% %r.zonenumber% %r.zonename%`,
      ),
    ],
  },
];
