import {
  defineBehavior,
  defineEvent,
  defineSentences,
  type Guard,
  Passing,
  type Thing,
  z,
} from "hearthwild";

export const fightingSays = defineSentences("rpg.fighting", {
  cannotWalk: 'You are in a fight! To get away, "flee".',
  cannotQuit: `You can't leave in the middle of a fight. Win it, or "flee".`,
  notNow: "Not in the middle of a fight!",
});

/** The length of a round of a fight, in ticks. */
export const ROUND_TICKS: number = 2;

/** Tells a fighter that their part of a round has come. It is a turn of its own. */
export const Round = defineEvent<{ readonly fighter: Thing }>("round");

/** On whoever is in a fight. It is saved, so a fight outlasts a restart, and it sleeps with its area. */
export const Fighting = defineBehavior({
  name: "fighting",
  internal: true,
  keptFromDrafts: true,
  state: {
    target: z.string(),
    /** It did not start the fight, so in each round its target goes first. */
    wasAttacked: z.boolean().default(false),
  },
  tick({ world, thing }) {
    if (world.tick % ROUND_TICKS === 0) thing.publish(Round, { fighter: thing });
  },
  listen(on) {
    on(Passing, (self, { mover, manner, cancel }) => {
      if (mover === self.thing && manner === "walk") cancel(fightingSays.cannotWalk());
    });
  },
});

export const notInFight: Guard = ({ actor }) =>
  isFighting(actor) ? fightingSays.notNow() : undefined;

/** Is it in a fight? */
export function isFighting(thing: Thing): boolean {
  return thing.has(Fighting);
}

/** Whom it is striking at, if they are still here. */
export function targetOf(fighter: Thing): Thing | undefined {
  const id = fighter.find(Fighting)?.state.target;
  const target = id === undefined ? undefined : fighter.world.things.find(id);
  return fighter.parent && target?.parent === fighter.parent ? target : undefined;
}

export function attackersOf(target: Thing, room = target.parent): Thing[] {
  return room?.children.filter((thing) => thing.find(Fighting)?.state.target === target.id) ?? [];
}

/** Its target first, then all who are striking at it. */
export function foesOf(fighter: Thing): Thing[] {
  return [targetOf(fighter) ?? [], attackersOf(fighter)].flat();
}

/** With no target, it stops fighting. */
export function setTarget(fighter: Thing, target: Thing | undefined): void {
  const fighting = fighter.find(Fighting);
  if (fighting && target) fighting.update({ target: target.id });
  else if (fighting) fighter.detach(fighting);
  else if (target) fighter.attach(Fighting, { target: target.id });
}

/** Takes someone out of the fight in a room. Their foes turn on whoever else is attacking them. */
export function disengage(leaver: Thing, room: Thing): void {
  setTarget(leaver, undefined);
  for (const foe of attackersOf(leaver, room)) setTarget(foe, attackersOf(foe)[0]);
}
