// A zone of our own, in the old format, which both servers load. Each player holds its prompter, an
// object whose command triggers are the cues.
import { EXTRA, PROPS, type Scene, stepsOf } from "./scene.ts";

export const STAGE_ZONE = 600;
const FIRST = STAGE_ZONE * 100;
/** The triggers of the room where players start. */
export const [USHER, BEGINNER] = [FIRST, FIRST + 1];
const FIRST_CUE = FIRST + 2;
const FIRST_HOURLY = FIRST + 900;

const EACH_WORN = (line: string): string => `set place 0
while %place% < 18
  set item %actor.eq(%place%)%
  if %item%
    ${line}
  end
  eval place %place% + 1
done`;

/** Newcomers are given other things on each server, so all begin with nothing. */
const BEGIN = `${EACH_WORN("%purge% %item%")}
while %actor.inventory%
  %purge% %actor.inventory%
done
nop %actor.gold(-%actor.gold%)%
%load% obj ${PROPS.prompter} %actor% light
%teleport% %actor% %arg%`;

const PAUSE = `if %arg% > 0
  wait %arg% s
end
${EACH_WORN("set worn %worn% %item.vnum%")}
set item %actor.inventory%
while %item%
  set held %held% %item.vnum%
  set item %item.next_in_list%
done
%send% %actor% STATE room %actor.room.vnum%, gold %actor.gold%, wears %worn%, carries %held%.`;

export class Stage {
  readonly #scenes: readonly Scene[];
  readonly #cues: readonly string[];

  constructor(scenes: readonly Scene[]) {
    this.#scenes = scenes;
    const deeds = scenes.flatMap(stepsOf).map(({ deed }) => deed);
    this.#cues = [...new Set(deeds.flatMap((deed) => (typeof deed === "string" ? [] : deed.code)))];
  }

  roomFor(scene: Scene): number {
    return scene.room ?? FIRST + 2 * this.#scenes.indexOf(scene);
  }

  /** What a player types to run a cue. */
  wordFor(code: string): string {
    return `cue${1000 + this.#cues.indexOf(code)}`;
  }

  /** The text of its file in each folder. `atHour` gives another trigger's record, set for an hour. */
  files(atHour: (vnum: number, hour: number) => string): Record<string, string> {
    const cues = [["pause", PAUSE], ...this.#cues.map((code) => [this.wordFor(code), code])];
    const hours = Array.from({ length: 24 }, (_, hour) => hour);
    const hourly = this.#scenes.find((scene) => scene.hourly)?.hourly;
    const attaching = (first: number, list: readonly unknown[]): string =>
      list.map((_, at) => `T ${first + at}\n`).join("");
    const records = {
      zon: [`#${STAGE_ZONE}\nNobody~\nThe stage~\n${FIRST} ${FIRST + 999} 1 2\nS\n`],
      wld: this.#scenes.flatMap((scene, at) => [
        room(FIRST + 2 * at, 0, +1) + (scene.hourly ? attaching(FIRST_HOURLY, hours) : ""),
        room(FIRST + 2 * at + 1, 2, -1),
      ]),
      mob: [
        `#${EXTRA}\nextra~\nthe extra~\nAn extra waits.\n~\nPlain.\n~\n10 0 0 0 0 0 0 0 0 E\n`,
        "20 20 10 1d1+999 1d1+0\n0 0\n8 8 2\nE\n",
      ],
      obj: [
        object("prompter", 1, "0 0 -1 0") + attaching(FIRST_CUE, cues),
        object("pebble", 13, "0 0 0 0"),
        object("wand", 3, "1 9 9 32"),
        object("scroll", 2, "1 3 -1 -1"),
        object("ice", 12, "0 0 0 0", 1),
      ],
      trg: [
        `#${USHER}\nUsher~\n2 c 100\narrive~\n%load% obj ${PROPS.prompter} %actor%\n~\n`,
        `#${BEGINNER}\nBeginner~\n2 c 100\nbegin~\n${BEGIN}\n~\n`,
        ...cues.map(
          ([word, code], at) => `#${FIRST_CUE + at}\nCue~\n1 c 3\n${word}~\n${code}\n~\n`,
        ),
        ...(hourly ? hours.map((hour) => `#${FIRST_HOURLY + hour}\n${atHour(hourly, hour)}`) : []),
      ],
    };
    return Object.fromEntries(
      Object.entries(records).map(([folder, each]) => [folder, `${each.join("")}$~\n`]),
    );
  }
}

function room(vnum: number, direction: number, step: number): string {
  const exit = `D${direction}\n~\n~\n0 -1 ${vnum + step}\n`;
  return `#${vnum}\nBare boards~\n   Bare.\n~\n${STAGE_ZONE} 8 0 0 0 0\n${exit}S\n`;
}

function object(name: keyof typeof PROPS, type: number, values: string, timer = 0): string {
  const texts = `${name}~\nthe ${name}~\nThe ${name} lies here.~\n~`;
  return `#${PROPS[name]}\n${texts}\n${type} 0 0 0 0 ao 0 0 0 0 0 0 0\n${values}\n1 30 0 0 ${timer}\n`;
}
