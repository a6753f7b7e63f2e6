import { isAffected } from "../../magic/index.ts";
import type { ScriptCommand } from "../core/arguments.ts";
import type { Sort } from "../core/definition.ts";
import { type Run, sortOf } from "../core/run.ts";
import { entryOf, splitWord } from "../language/values.ts";
import { typeAs } from "../typing/type-as.ts";
import { damage } from "./damage.ts";
import { door } from "./door.ts";
import { load } from "./load.ts";
import { dgAffect, dgCast } from "./magic-commands.ts";
import { forgetCommand, rememberCommand } from "./memory.ts";
import { goto, mayGo, moveObjects, moveSelf, teleport } from "./moving-commands.ts";
import { setval, timer } from "./object-commands.ts";
import { proxyCommands } from "./proxy-commands.ts";
import { junk, purge } from "./purge.ts";
import { follow, hunt, kill } from "./pursuit.ts";
import { asound, echo, echoaround, log, recho, send, zoneecho } from "./text-commands.ts";
import { transform } from "./transform.ts";

type Table = Readonly<Record<string, ScriptCommand>>;

const { at, force } = proxyCommands(runCommand);

/** In the order in which they answer to a shortened word. */
const SHARED: Table = {
  ...{ asound, at, door, damage, echo, echoaround, force, load },
  ...{ purge, recho, send, teleport, zoneecho, log },
};

/** Each is written with the letter of its sort before it: `msend`, `osend`, `wsend`. */
const COMMANDS: Readonly<Record<Sort, ReadonlyMap<string, ScriptCommand>>> = {
  mobile: lettered("m", {
    ...SHARED,
    follow,
    forget: forgetCommand,
    goto,
    hunt,
    junk,
    kill,
    remember: rememberCommand,
    transform,
  }),
  object: lettered("o", { ...SHARED, setval, timer, transform, move: moveSelf }),
  room: lettered("w", { ...SHARED, move: moveObjects }),
};

/** Those that every sort of script writes alike. */
const UNLETTERED: Table = { dg_affect: dgAffect, dg_cast: dgCast };

/** The command that a word is, in a script of one sort or else of any. Objects and rooms may shorten theirs. */
export function commandNamed(word: string, sort?: Sort): ScriptCommand | undefined {
  const name = word.toLowerCase();
  const unlettered = entryOf(UNLETTERED, name);
  if (unlettered) return unlettered;
  if (!sort)
    return commandNamed(name, name[0] === "m" ? "mobile" : name[0] === "o" ? "object" : "room");
  const whole = COMMANDS[sort].get(name);
  if (whole || sort === "mobile" || name === "") return whole;
  return [...COMMANDS[sort]].find(([each]) => each.startsWith(name))?.[1];
}

/** Carries out a line that acts on the world. A mobile can also type whatever a player can. */
export function runCommand(run: Run, line: string): void {
  const [word, args] = splitWord(line);
  const sort = sortOf(run.self);
  const command = commandNamed(word, sort);
  // Or a player could order a charmed mobile to use them.
  if (COMMANDS.mobile.has(word.toLowerCase()) && isAffected(run.self, "CHARM")) return;
  if (command) command(run, args);
  else if (sort === "mobile") typeIn(run, line);
  // Not for players, but for builders.
  else run.complain(`There is no command "${word}".`);
}

/** For `at`, the mobile goes there and comes back unseen. */
function typeIn(run: Run, line: string): void {
  const { self: mobile, elsewhere: room } = run;
  const home = mobile.parent;
  const visits = home && room && room !== home && mayGo(mobile, room);
  if (visits) mobile.placeIn(room);
  typeAs(run, mobile, line);
  if (visits && mobile.parent === room) mobile.placeIn(home);
}

function lettered(letter: string, table: Table): ReadonlyMap<string, ScriptCommand> {
  return new Map(Object.entries(table).map(([name, command]) => [letter + name, command]));
}
