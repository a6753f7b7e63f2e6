import {
  defineCommand,
  firstWord,
  languageOf,
  link,
  meantBy,
  prose,
  refuse,
  type Span,
  series,
  styled,
  type Thing,
} from "hearthwild";
import { begin } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { journalOf, laterLine, linesOf, metLine, stepLines, titleOf } from "./journal.ts";
import { has, mark, standingIn } from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";
import { says } from "./sentences.ts";

export const questsCommand = defineCommand({
  name: "quests",
  aliases: ["quest", "journal"],
  usage: ["quests", "quests TITLE", "quests done", "quests abandon TITLE", "quests resume TITLE"],
  topic: "you",
  quiet: true,
  help: "Shows the quests that you have under way, with the next step of each, and where more are to be had. A word or two of a title is enough. If you abandon one, what you have done in it is kept for when you take it up again.",
  run({ world, actor, args }) {
    const [word, rest] = firstWord(args);
    const deed = meantBy(languageOf(world), word, ["abandon", "resume", "done"]);
    if (deed === "abandon") return abandon(actor, findQuest(actor, rest, "begun"));
    if (deed === "resume") return resume(actor, findQuest(actor, rest, "abandoned"));
    if (deed === "done" && rest === "") return listFinished(actor);
    const lines = args
      ? detailsOf(actor, findQuest(actor, args))
      : linesOf(actor, journalOf(actor));
    for (const line of lines.length > 0 ? lines : [says.nothing()]) actor.tell(line);
  },
});

function finishedBy(player: Thing): Quest[] {
  return questsFor(player).filter((quest) => has(player, quest, "done"));
}

/** Among those that the player knows of, by words of its title or by the `#id` that links send. */
function findQuest(player: Thing, typed: string, likely?: string): Quest {
  const known = [...new Set([...Object.values(journalOf(player)).flat(), ...finishedBy(player)])];
  const wanted = typed.toLowerCase();
  const fits = ({ id, title }: Quest): boolean =>
    typed === `#${id}` || wanted.split(/\s+/).every((word) => title.toLowerCase().includes(word));
  const found: Quest[] = known.filter(fits);
  const best = [
    found.filter(({ title }) => title.toLowerCase() === wanted).slice(0, 1),
    found.filter((quest) => standingIn(player, quest) === likely),
    found,
  ].find(({ length }) => length > 0);
  if (!best?.[0]) refuse(says.unknown());
  if (best.length > 1) refuse(says.which({ titles: series(best.map(titleOf), "or") }));
  return best[0];
}

function detailsOf(player: Thing, quest: Quest): Span[][] {
  const { id, title, summary, hint = "", steps } = quest;
  const head = [[styled("title", title)], ...(summary ? [prose(summary.trim())] : [])];
  switch (standingIn(player, quest)) {
    case "begun": {
      const isMet = ({ name }: Goal): boolean => has(player, quest, name);
      const goals = steps.flatMap((step): Goal[] => (isMet(step) ? [step] : (step.all ?? [])));
      const met = goals.filter(isMet).map(metLine);
      const abandon = link(`quests abandon #${id}`, says.abandon());
      return [...head, ...met, ...stepLines(player, quest), [abandon]];
    }
    case "new":
      return [...head, hint ? prose(hint.trim()) : says.isDone()];
    case "done":
      return [...head, says.isDone()];
    default:
      return [...head, laterLine(player, quest)];
  }
}

function listFinished(player: Thing): void {
  const titles = finishedBy(player).map(titleOf);
  player.tell(titles.length > 0 ? says.finished({ titles: series(titles) }) : says.noneFinished());
}

/** Progress is kept, or whatever a quest gives along the way could be had again and again. */
function abandon(player: Thing, quest: Quest): void {
  if (standingIn(player, quest) !== "begun") refuse(says.notUnderWay({ title: titleOf(quest) }));
  mark(player, quest, "abandoned");
  player.tell(says.abandoned({ title: titleOf(quest) }));
}

function resume(player: Thing, quest: Quest): void {
  if (standingIn(player, quest) !== "abandoned")
    refuse(says.notAbandoned({ title: titleOf(quest) }));
  const reason = begin({ player, quest });
  if (reason !== undefined) refuse(reason);
}
