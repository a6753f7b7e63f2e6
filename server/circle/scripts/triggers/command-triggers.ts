import { isWorn, keywordsOf, type Listen, outlastRefusal, type Thing, Typed } from "hearthwild";
import { isImported } from "../../numbers/zones.ts";
import { sortOf } from "../core/run.ts";
import { charactersIn, objectsIn } from "../core/targets.ts";
import { armed, type Fits, run, withScripts } from "./fire.ts";

/** An object's number says where it must be, by these bits. */
const [WORN, CARRIED, IN_ROOM] = [1, 2, 4];

/** No script may keep staff from their work, or a player from calling them. */
const OUT_OF_REACH = /^(@|report$)/;

/** A script hears a line before the game does, and keeps it unless it returns 0. */
export function listenForCommands(on: Listen): void {
  on(Typed, ({ actor, verb, args, handled }) => {
    const { world, parent: room } = actor;
    const cmd = verb.toLowerCase();
    if (!room || !isImported(world) || OUT_OF_REACH.test(cmd)) return;
    const fits: Fits = ({ argument, number }, thing) =>
      (argument.startsWith("*") || (argument !== "" && cmd.startsWith(argument.toLowerCase()))) &&
      isInPlace(thing, actor, number);
    for (const thing of listenersTo(actor, room))
      for (const chosen of armed(thing, "command", fits)) {
        const variables = { actor, cmd, arg: withoutClicks(actor, args) };
        const keeps = (): boolean => run(chosen, variables) !== 0 || !actor.exists;
        if (outlastRefusal(world, keeps)) return handled();
        if (thing === room) break;
      }
  });
}

function listenersTo(actor: Thing, room: Thing): Thing[] {
  const own = withScripts(objectsIn(actor));
  return [
    ...withScripts([room, ...charactersIn(room)]).filter((thing) => thing !== actor),
    ...own.filter(isWorn),
    ...own.filter((item) => !isWorn(item)),
    ...withScripts(objectsIn(room)),
  ];
}

function isInPlace(thing: Thing, actor: Thing, places: number): boolean {
  if (sortOf(thing) !== "object") return true;
  const place = thing.parent !== actor ? IN_ROOM : isWorn(thing) ? WORN : CARRIED;
  return (places & place) !== 0;
}

/** A click names a Thing by its id, where a script expects a word. */
function withoutClicks({ world }: Thing, args: string): string {
  return args.replace(/#([\da-f-]{36})/g, (click, id: string) => {
    const thing = world.things.find(id);
    return (thing && keywordsOf(thing)[0]) ?? click;
  });
}
