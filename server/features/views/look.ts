import type { Span } from "hearthwild/protocol";
import { runChain } from "../../engine/chains/run-chain.ts";
import { defineCommand } from "../../engine/commands/command.ts";
import { withoutLeading } from "../../engine/commands/parser.ts";
import { inColour } from "../../engine/core/colouring.ts";
import { defineEvent } from "../../engine/core/events.ts";
import { type Part, partsOf } from "../../engine/core/part.ts";
import { canSee, descriptionFor, seesAsItIs, visibleTo } from "../../engine/core/perception.ts";
import { languageOf, nameFor, plainWords } from "../../engine/core/readers.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Wording } from "../../engine/core/template.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { Properties } from "../../engine/kinds/value-groups.ts";
import { the } from "../../engine/text/the.ts";
import { capitalized } from "../../engine/words/english.ts";
import { meantBy, smallWords } from "../../engine/words/language.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { series, styled, text } from "../../engine/words/spans.ts";
import { isCharacter } from "../characters/category.ts";
import { wornBy } from "../items/equipment.ts";
import { isShut, Lockable } from "../items/lockable.ts";
import { contentsInReach, hasInside } from "../items/storage.ts";
import { listThings } from "../items/thing-list.ts";
import { findPart } from "../matching/find-part.ts";
import { labelOf } from "../matching/labels.ts";
import { findOne } from "../matching/matcher.ts";
import { isLiteral } from "../matching/meaning.ts";
import { Scope } from "../matching/scope.ts";
import { withinReach } from "../matching/searches.ts";
import { isDoor } from "../matching/telling-apart.ts";
import { askIfCutOff, namesSomething } from "../matching/two-names.ts";
import { describeMake } from "../materials/describe-make.ts";
import { directionIn } from "../space/directions.ts";
import { doorOf, type ExitBehavior, exitToward } from "../space/exit.ts";
import { namedExitIn, wholeWayIn } from "../space/exit-names.ts";
import { placeBeyond, stateOf } from "./exit-views.ts";
import { headingOf } from "./heading.ts";
import { introductionOf, withTitles } from "./introduction.ts";
import { isOnAnother, onShowIn, showsContents } from "./on-show.ts";
import { showRoom } from "./show-room.ts";
import { lookSays } from "./view-sentences.ts";

/** Reaches a Thing after its description has been shown, or for a part only that part's behaviors. A listener may tell the actor more. */
export const Examined = defineEvent<{ readonly actor: Thing; readonly thing: Thing }>("examined");

const PREPOSITIONS = ["at", "in", "into", "inside", "on", "under", "behind"];

export const look = defineCommand({
  name: "look",
  aliases: ["l", "examine", "x", "read"],
  usage: ["look", "look DIRECTION", "look SOMEONE's PART", "look THING"],
  topic: "moving",
  quiet: true,
  help: "Shows the room, or takes a closer look at something.",
  run({ world, actor, room, verb, args }) {
    if (args === "") return showRoom(actor, room);
    const language = languageOf(world);
    const named = exitLookedAt(actor, args);
    if (named) return showExit(actor, named);
    if (meantBy(language, args, PREPOSITIONS))
      askIfCutOff(args, [args.toLowerCase()], withinReach(actor));
    const within = withoutLeading(args, smallWords(language, "into", "inside", "in"));
    const typed = withoutLeading(within, smallWords(language, "at", "on", "under", "behind"));
    if (smallWords(language, "here", "around", "room").includes(typed.toLowerCase()))
      return showRoom(actor, room);
    const direction = directionIn(world, typed);
    if (direction) return showExit(actor, exitToward(room, direction));
    const exit = typed === args ? undefined : exitLookedAt(actor, typed);
    if (exit) return showExit(actor, exit);
    const inside = (holder: Thing | Part): readonly Thing[] => onShowIn(actor, holder);
    const part = findPart(actor, typed, inside);
    if (part && !isOnAnother(actor, part.owner)) return showPart(actor, part);
    const prefer = [
      ...(within === args ? [] : [hasInside]),
      ...(verb === "read" ? [isReadable] : []),
    ];
    const thing = part?.owner ?? findOne(typed, { ...withinReach(actor), prefer, inside });
    if (isOnAnother(actor, thing)) showOutside(actor, thing);
    else showThing(actor, thing);
  },
});

/** A Thing of the same name has more to show, and comes first. */
function exitLookedAt(actor: Thing, typed: string): ExitBehavior | undefined {
  const exit = namedExitIn(actor, typed);
  if (!exit) return undefined;
  const search = withinReach(actor);
  const isThing =
    wholeWayIn(actor, typed) === undefined
      ? namesSomething(typed, search)
      : isLiteral(
          typed,
          new Scope(
            actor,
            search.candidates.filter((thing) => !isDoor(thing)),
          ),
        );
  return isThing ? undefined : exit;
}

function isReadable(thing: Thing): boolean {
  return !isCharacter(thing);
}

function showOutside(actor: Thing, thing: Thing): void {
  const description = descriptionFor(actor, thing);
  actor.tell(headingOf(thing, capitalized(nameFor(actor, thing)), "strong"));
  actor.tell(description ? inColour(thing, "description", description) : lookSays.nothingSpecial());
}

/** Shows a player a Thing as `look` does, wherever it is. */
export function showThing(actor: Thing, thing: Thing): void {
  const introduction = introductionOf(actor, thing, "look");
  const name = headingOf(thing, capitalized(nameFor(actor, thing)), "strong");
  actor.tell(text`${withTitles(name, introduction)}`);
  const lock = thing.find(Lockable);
  const showsMake = !isCharacter(thing) && seesAsItIs(actor, thing);
  const details = paragraphOf(actor, [
    descriptionFor(actor, thing),
    ...introduction.sentences,
    showsMake ? describeMake(thing) : "",
    lock ? lookSays.lock({ state: stateOf(lock.state) }) : "",
  ]);
  if (details !== "") actor.tell(inColour(thing, "description", details));

  const worn = visibleTo(actor, [...wornBy(thing).values()]);
  const showsInside = showsContents(thing);
  if (worn.length > 0) actor.tell(lookSays.wearing({ things: series(worn) }));
  if (showsInside) showInside(actor, contentsInReach(thing));
  if (showsMake) showParts(actor, thing);
  if (details === "" && worn.length === 0 && !showsInside) actor.tell(lookSays.nothingSpecial());
  thing.publish(Examined, { actor, thing });
}

function paragraphOf(actor: Thing, sentences: readonly TextPiece[]): string {
  return sentences
    .map((sentence) => plainWords(actor, sentence))
    .filter((sentence) => sentence !== "")
    .join(" ");
}

function showInside(actor: Thing, held: readonly Thing[]): void {
  const contents = visibleTo(actor, held);
  actor.tell(
    contents.length > 0 ? lookSays.holds({ things: listThings(contents) }) : lookSays.empty(),
  );
}

function showPart(actor: Thing, part: Part): void {
  actor.tell([styled("strong", capitalized(plainWords(actor, labelOf(part, actor))))]);
  const lock = part.find(Lockable);
  const details = paragraphOf(actor, [
    part.read(Wording, "description") ?? "",
    describeMake(part),
    lock ? lookSays.lock({ state: stateOf(lock.state) }) : "",
  ]);
  const showsInside = showsContents(part);
  if (details !== "") actor.tell(inColour(part, "description", details));
  else if (!showsInside) actor.tell(lookSays.nothingSpecial());
  if (showsInside) showInside(actor, contentsInReach(part));
  showParts(actor, part);
  part.hear(Examined, { actor, thing: part.owner });
  runChain(part, "examined", { actor, item: part.owner });
}

function showParts(actor: Thing, whole: Thing | Part): void {
  const listed = partsOf(whole).filter((part) => !part.read(Properties, "scenery"));
  const links = listed.map(
    (part): Span => ({
      text: part.label,
      style: "item",
      command: `look #${part.owner.id}'s ${part.path}`,
    }),
  );
  if (links.length > 0) actor.tell(lookSays.parts({ parts: series(links) }));
}

function showExit(actor: Thing, exit: ExitBehavior | undefined): void {
  if (!exit || !canSee(actor, exit.thing)) refuse(lookSays.noExit());
  const [door, description] = [doorOf(exit.thing), descriptionFor(actor, exit.thing)];
  if (description !== "") actor.tell(inColour(exit.thing, "description", description));
  if (door && isShut(door) && canSee(actor, door)) actor.tell(lookSays.shut({ door: the(door) }));
  else actor.tell(lookSays.beyond({ place: placeBeyond(actor, exit) }));
}
