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
import { abandon, begin } from "./advance.ts";
import { questsFor } from "./catalogue.ts";
import { joinQuest, listOffers, offersTo } from "./givers.ts";
import {
  journalOf,
  laterLine,
  linesOf,
  metLine,
  stepLines,
  timeLines,
  titleOf,
} from "./journal.ts";
import { has, standingIn } from "./progress.ts";
import type { Goal, Quest } from "./quest.ts";
import { says } from "./sentences.ts";

export const questsCommand = defineCommand({
  name: "quests",
  aliases: ["quest", "journal"],
  usage: [
    "quests",
    "quests TITLE",
    "quests list",
    "quests join N",
    "quests done",
    "quests abandon TITLE",
    "quests resume TITLE",
  ],
  topic: "you",
  quiet: true,
  help: "Shows the quests that you have under way, with the next step of each, and where more are to be had. Beside someone who gives quests, `quests list` shows theirs. A word or two of a title is enough. If you abandon one, what you have done in it is kept for when you take it up again.",
  run({ world, actor, args }) {
    const [word, rest] = firstWord(args);
    // A title may start with one of the words below, as "Leave the City" does.
    const isMeant = ({ title }: Quest): boolean => title.toLowerCase() === args.toLowerCase();
    const titled = rest === "" ? undefined : knownTo(actor).find(isMeant);
    if (titled) return show(actor, detailsOf(actor, titled));
    const means = (...words: string[]): boolean =>
      meantBy(languageOf(world), word, words) !== undefined;
    if (means("abandon", "leave")) return giveUp(actor, findQuest(actor, rest, "begun"));
    if (means("resume")) return resume(actor, findQuest(actor, rest, "abandoned"));
    if (means("join")) return joinQuest(actor, rest);
    if (means("done", "history") && rest === "") return listFinished(actor);
    if (means("list") && rest === "") return listOffers(actor);
    if (means("progress") && rest === "")
      return show(
        actor,
        journalOf(actor).underWay.flatMap((quest) => detailsOf(actor, quest)),
      );
    show(actor, args ? detailsOf(actor, findQuest(actor, args)) : linesOf(actor, journalOf(actor)));
  },
});

function show(player: Thing, lines: readonly Span[][]): void {
  for (const line of lines.length > 0 ? lines : [says.nothing()]) player.tell(line);
}

function finishedBy(player: Thing): Quest[] {
  return questsFor(player).filter((quest) => has(player, quest, "done"));
}

function knownTo(player: Thing): Quest[] {
  return [...new Set([...Object.values(journalOf(player)).flat(), ...finishedBy(player)])];
}

/** Among those that the player knows of, by words of its title or by the `#id` that links send. */
function findQuest(player: Thing, typed: string, likely?: string): Quest {
  const wanted = typed.toLowerCase();
  const fits = ({ id, title }: Quest): boolean =>
    typed === `#${id}` || wanted.split(/\s+/).every((word) => title.toLowerCase().includes(word));
  const found: Quest[] = knownTo(player).filter(fits);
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
      const way = link(`quests abandon #${id}`, says.abandon());
      return [...head, ...met, ...stepLines(player, quest), ...timeLines(player, quest), [way]];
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

function giveUp(player: Thing, quest: Quest): void {
  if (standingIn(player, quest) !== "begun") refuse(says.notUnderWay({ title: titleOf(quest) }));
  const reason = abandon({ player, quest });
  if (reason !== undefined) refuse(reason);
}

function resume(player: Thing, quest: Quest): void {
  if (standingIn(player, quest) !== "abandoned")
    refuse(says.notAbandoned({ title: titleOf(quest) }));
  if (quest.within && quest.giver && !offersTo(player).some((offer) => offer.quest === quest))
    refuse(says.backToGiver({ title: titleOf(quest) }));
  const reason = begin({ player, quest });
  if (reason !== undefined) refuse(reason);
}
