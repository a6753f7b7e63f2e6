import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Scene } from "./scene.ts";
import { BEGINNER, STAGE_ZONE, type Stage, USHER } from "./stage.ts";

/** Those that the scenes visit, and 12 for the implementor. */
const ZONES = [0, 1, 2, 3, 11, 12, 13, 19, 30, 236];
const START_ROOM = 3001;
const [SENTINEL, SCAVENGER, AGGRESSIVE, HELPER] = [2, 4, 32, 4096];

/** From its vnum to its last tilde. */
const TRIGGER = /^#(\d+)\n([^~]*~\n(\d) (\S+) )(\d+)(\n[^~]*~\n)(.*?)~\n(?=#|\$)/gms;

export interface Trigger {
  readonly types: readonly string[];
  readonly code: string;
  /** Its record, with another numeric argument and no vnum. */
  numbered(number: number): string;
}

/** Copies a tbaMUD's `lib`, with chance taken out of it and the stage added. @returns its triggers, by vnum. */
export function copyLib(
  from: string,
  lib: string,
  scenes: readonly Scene[],
  stage: Stage,
): Map<number, Trigger> {
  cpSync(from, lib, { recursive: true });
  const edit = (folder: string, file: string, change: (text: string) => string): void => {
    const path = join(lib, "world", folder, file);
    writeFileSync(path, change(readFileSync(path, "latin1")), "latin1");
  };
  const triggers = new Map<number, Trigger>();
  for (const zone of ZONES) {
    edit("mob", `${zone}.mob`, calmed);
    edit("trg", `${zone}.trg`, (text) => settled(text, scenes, triggers));
  }
  const start = new RegExp(`^#${START_ROOM}\\n.*?^S\\n`, "ms");
  edit("wld", "30.wld", (text) => text.replace(start, `$&T ${USHER}\nT ${BEGINNER}\n`));

  const added = stage.files((vnum, hour) => triggers.get(vnum)?.numbered(hour) ?? "");
  for (const folder of ["zon", "wld", "mob", "obj", "trg", "shp", "qst"]) {
    const [text, file] = [added[folder], `${STAGE_ZONE}.${folder}`];
    if (text) writeFileSync(join(lib, "world", folder, file), text);
    edit(folder, "index", (index) => {
      const kept = index.split("\n").filter((each) => ZONES.includes(Number.parseInt(each, 10)));
      return [...kept, ...(text ? [file] : []), "$\n"].join("\n");
    });
  }
  return triggers;
}

/** Mobiles stay where they are put, and start no fights. */
function calmed(mobiles: string): string {
  return mobiles.replace(/^\d+(?=( \S+){8} E$)/gm, (flags) =>
    String((Number(flags) | SENTINEL) & ~(SCAVENGER | AGGRESSIVE | HELPER)),
  );
}

/** Of the triggers that go by chance, those that are played always run, and other random ones never. */
function settled(text: string, scenes: readonly Scene[], found: Map<number, Trigger>): string {
  return text.replace(TRIGGER, (_, id, head, sort, letters: string, number, argument, written) => {
    const vnum = Number(id);
    const scene = scenes.find(({ triggers }) => triggers.includes(vnum));
    const roll = scene?.rolls?.[vnum];
    const code = roll ? written.replace(/%random\.\d+%/g, String(roll)) : written;
    const types = [...letters].map((letter) => sort + letter);
    const numbered = (to: number): string => `${head}${to}${argument}${code}~\n`;
    found.set(vnum, { types, code, numbered });
    const chance = scene ? /[bn]/.test(letters) && 100 : letters.includes("b") && 0;
    return `#${vnum}\n${numbered(chance === false ? number : chance)}`;
  });
}
