// What a MUD's C code says of its special procedures.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Holders } from "../../circle/procedures/table/table.ts";
import { type Location, startOf } from "../../content/finding.ts";

export interface Assignment {
  readonly procedure: string;
  readonly holders: Holders;
  readonly vnum: number;
  readonly at: Location;
}

/** The levels that may read and write on a board, as figures or as names such as LVL_IMMORT. */
export interface BoardLevels {
  readonly read: string;
  readonly write: string;
}

export interface GuildDoor {
  /** As in CLASS_THIEF. */
  readonly admits: string;
  readonly room: number;
  readonly direction: string;
}

export interface CircleCode {
  readonly assignments: readonly Assignment[];
  /** Calls such as `assign_kings_castle()`, whose assignments are in other files. */
  readonly elsewhere: readonly { readonly name: string; readonly at: Location }[];
  readonly boards: ReadonlyMap<number, BoardLevels>;
  readonly doors: readonly GuildDoor[];
}

const HOLDERS = { MOB: "mobiles", OBJ: "objects", ROOM: "rooms" } as const;
const ASSIGNMENT = /\bASSIGN(MOB|OBJ|ROOM)\s*\(\s*(\d{1,9})\s*,\s*(\w+)\s*\)/g;
const FURTHER_CALL = /^[ \t]+(assign_\w+)\s*\(\s*\)\s*;/gm;
const BOARD = /\{\s*(\d{1,9})\s*,\s*(\w+)\s*,\s*(\w+)\s*,\s*\w+\s*,[^{}]*"/g;
const DOOR =
  /\{\s*(CLASS_\w+|-999)\s*,\s*(\d{1,9})\s*,\s*(?:SCMD_)?(NORTH|EAST|SOUTH|WEST|UP|DOWN)\s*\}/g;

/** Reads the `src` that lies beside `lib`, if there is one. */
export async function readCode(libWorld: string): Promise<CircleCode | undefined> {
  const pathOf = (name: string): string => join(libWorld, "..", "..", "src", name);
  const codeIn = (name: string): Promise<string | undefined> =>
    readFile(pathOf(name), "latin1").then(compiledPartOf, () => undefined);
  const [file, code] = [pathOf("spec_assign.c"), await codeIn("spec_assign.c")];
  if (code === undefined) return undefined;
  const at = (index: number): Location => ({
    ...startOf(file),
    line: code.slice(0, index).split("\n").length,
  });
  const [boards = "", classes = ""] = await Promise.all(["boards.c", "class.c"].map(codeIn));
  return {
    assignments: [...code.matchAll(ASSIGNMENT)].map(
      ({ 1: sort, 2: vnum, 3: procedure = "", index }) => ({
        procedure,
        holders: HOLDERS[sort as keyof typeof HOLDERS],
        vnum: Number(vnum),
        at: at(index),
      }),
    ),
    elsewhere: [...code.matchAll(FURTHER_CALL)].map(({ 1: name = "", index }) => ({
      name,
      at: at(index),
    })),
    boards: new Map(
      [...boards.matchAll(BOARD)].map(([, vnum, read = "", write = ""]) => [
        Number(vnum),
        { read, write },
      ]),
    ),
    doors: [...classes.matchAll(DOOR)].map(([, admits = "", room, direction = ""]) => ({
      admits,
      room: Number(room),
      direction: direction.toLowerCase(),
    })),
  };
}

/** Blanks out comments and what `#if 0` hides. Each line keeps its number. */
function compiledPartOf(code: string): string {
  const lines = code
    .replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, (found) =>
      found.startsWith("/") ? found.replace(/[^\n]/g, " ") : found,
    )
    .split("\n");
  const isHidden: boolean[] = [];
  return lines
    .map((line) => {
      const [, directive, condition] = /^\s*#\s*(if|el|endif)\w*\s*(\w*)/.exec(line) ?? [];
      if (directive === "el" || directive === "endif") isHidden.pop();
      if (directive === "el" || directive === "if") isHidden.push(condition === "0");
      return isHidden.includes(true) ? "" : line;
    })
    .join("\n");
}
