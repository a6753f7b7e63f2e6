import {
  act,
  canSee,
  defineCommand,
  defineSentences,
  Leaving,
  type Listen,
  link,
  Player,
  refuse,
  the,
} from "hearthwild";
import { isFighting } from "hearthwild/rpg";
import { Heroes } from "../../facts/heroes.ts";
import { isImmortal } from "../../facts/immortals.ts";
import { isAwake } from "../../facts/postures.ts";
import { addSessions, sessionsOf } from "../../facts/practices.ts";
import { atHand, entriesOf, hasProcedures, thoseWith } from "../table/table.ts";

export const guildSays = defineSentences("circle.guild", {
  sessions:
    "You have {count, plural, =0 {no sessions} one {# session} other {# sessions}} of practice left. Each level brings one.",
  lesson: "{lesson}: {gain}",
  freeLesson: "{lesson}: {gain} <muted>(takes no session)</muted>",
  nothing: "There is nothing more that a guild can teach you yet.",
  noMaster: "You need a guildmaster to practice with.",
  fighting: "Not in the middle of a fight.",
  unknown: "A guild cannot teach you that. `practice` lists what it can.",
  youPractice: "You take a lesson in {lesson}: {gain}.",
  practices: "{pupil} takes a lesson.",
  barred: "{guard} bars your way.",
  membersOnly: "{guard} bars your way. It is for members of the guild.",
});

export const practice = defineCommand({
  name: "practice",
  aliases: ["practise"],
  usage: ["practice", "practice LESSON"],
  topic: "you",
  help: "Lists what a guild can teach you. Beside a guildmaster, name one of those to practice it.",
  run({ world, actor, args }) {
    const lessons = actor.has(Player) ? world.use(Heroes).lessonsFor(actor) : [];
    if (args === "") {
      actor.tell(guildSays.sessions({ count: sessionsOf(actor) }));
      for (const { name, gain, isFree } of lessons) {
        const line = isFree ? guildSays.freeLesson : guildSays.lesson;
        actor.tell(line({ lesson: link(`practice ${name}`, name), gain }));
      }
      if (lessons.length === 0) actor.tell(guildSays.nothing());
      return;
    }
    if (!atHand(actor, "guild")) refuse(guildSays.noMaster());
    if (isFighting(actor)) refuse(guildSays.fighting());
    const typed = args.toLowerCase().replaceAll("'", "");
    const { name, gain, isFree, teach } =
      lessons.find((lesson) => lesson.name === typed) ?? refuse(guildSays.unknown());
    if (!isFree && sessionsOf(actor) === 0) refuse(guildSays.sessions({ count: 0 }));
    if (!isFree) addSessions(actor, -1);
    act(
      actor,
      guildSays.youPractice({ lesson: name, gain }),
      guildSays.practices({ pupil: actor }),
    );
    teach();
  },
});

export function guardGuilds(on: Listen): void {
  on(Leaving, ({ mover, from, direction, cancel }) => {
    if (!from || !direction || !hasProcedures(mover.world) || isImmortal(mover)) return;
    const door = entriesOf(from, "guild_guard")
      .flatMap(({ doors }) => doors)
      .find((each) => each.room === from.origin && each.direction === direction);
    if (
      !door ||
      (mover.has(Player) && door.admits.includes(mover.world.use(Heroes).classOf(mover)))
    )
      return;
    const guard = thoseWith("guild_guard", from).find(
      (each) => each !== mover && isAwake(each) && canSee(each, mover),
    );
    if (guard) cancel(guildSays[door.admits[0] ? "membersOnly" : "barred"]({ guard: the(guard) }));
  });
}
