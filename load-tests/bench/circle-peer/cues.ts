// The cues that many scenes use.
import { type Cue, cue, EXTRA, show } from "./scene.ts";

export const given = (...vnums: number[]): Cue =>
  cue(...vnums.map((vnum) => `%load% obj ${vnum} %actor%`));
export const paid = (gold: number): Cue => cue(`nop %actor.gold(${gold})%`);
export const movedTo = (room: number): Cue => cue(`%teleport% %actor% ${room}`);
export const shown = (...texts: string[]): Cue => cue(...texts.map(show));
export const attached = (vnum: number): Cue => cue(`attach ${vnum} %actor.room.id%`);
export const IDLE = cue("nop");

/** Puts our own mobile in the room, for triggers that the world attaches to none. */
export function extraWith(...vnums: number[]): Cue {
  return cue(
    `%load% mob ${EXTRA}`,
    ...vnums.map((vnum) => `attach ${vnum} %actor.room.people.id%`),
  );
}

export function armed(damage: number): Cue {
  const raised = ["maxhitp(5000)", "hitroll(60)", `damroll(${damage})`];
  return cue(...raised.map((field) => `nop %actor.${field}%`), "%damage% %actor% -5000");
}
