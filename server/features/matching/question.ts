import { firstWord } from "../../engine/commands/parser.ts";
import type { Unfinished } from "../../engine/commands/unfinished.ts";
import { defineService } from "../../engine/core/service.ts";
import type { ISession } from "../../engine/core/session.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { meantBy } from "../../engine/words/language.ts";
import { link } from "../../engine/words/spans.ts";
import { chosenBy, finishedBy, isVerb } from "./answers.ts";
import { matchSays } from "./matching-sentences.ts";
import { Scope } from "./scope.ts";
import { whichOf } from "./unclear.ts";

/** A question holds nothing up. If the next line is no answer, it is a command like any other. */
interface Question {
  readonly line: string;
  readonly optionIds: readonly string[];
  /** Set if the line stopped short, so that any name may finish it. */
  readonly joint?: string;
  readonly session: ISession | undefined;
  readonly roomId: string | undefined;
}

const Questions = defineService(() => new WeakMap<Thing, Question | undefined>());

/** Each answer is added to the line that caused the question, so a link needs nothing remembered. */
const ANSWERS = /(?: \((?:#[\da-f-]{36})+\))+$/;

export function splitAnswers(line: string): [line: string, answers: string[][]] {
  const [answers] = (line.endsWith(")") && ANSWERS.exec(line)) || [""];
  const ids = answers
    .split(" ")
    .slice(1)
    .map((answer) => answer.slice(2, -1).split("#"));
  return [line.slice(0, line.length - answers.length), ids];
}

function answered(line: string, chosen: readonly Thing[]): string {
  return `${line.trim()} (${chosen.map(({ id }) => `#${id}`).join("")})`;
}

export function askWhich(actor: Thing, line: string, options: readonly Thing[]): void {
  const optionIds = options.map(({ id }) => id);
  setQuestion(actor, { line, optionIds, session: actor.session, roomId: actor.parent?.id });
  const question = whichOf(actor, options, (label, option, number) =>
    matchSays.choice({ number, thing: link(answered(line, [option]), label) }),
  );
  actor.tell(question, "error");
}

export function askForRest(actor: Thing, line: string, { said, joint }: Unfinished): void {
  setQuestion(actor, {
    line,
    optionIds: [],
    joint,
    session: actor.session,
    roomId: actor.parent?.id,
  });
  actor.tell(said, "error");
}

interface Meant {
  readonly line: string;
  /** It finishes the last line, but only if the command takes it for a name. */
  readonly isGuess?: boolean;
}

/** The line to run for what was typed. There is none if that only dropped a question, or narrowed it. */
export function lineMeantBy(actor: Thing, typed: string): Meant | undefined {
  const questions = actor.world.use(Questions);
  const question = questions.get(actor);
  if (!question) return { line: typed };
  const isOpen = question.session === actor.session && question.roomId === actor.parent?.id;
  const meant = isOpen ? answerTo(question, actor, typed) : { line: typed };
  // A command drops it for good, even one that is refused. A slip of the fingers is undone with its turn.
  if (meant?.line === typed && isVerb(firstWord(typed)[0], actor)) questions.delete(actor);
  if (questions.get(actor) === question) setQuestion(actor, undefined);
  return meant;
}

function answerTo(question: Question, actor: Thing, typed: string): Meant | undefined {
  const asTyped = { line: typed };

  const options = question.optionIds.flatMap((id) => actor.world.things.find(id) ?? []);
  const scope = new Scope(actor, options);
  const answer = typed.trim().replace(/[.!?]+$/, "");
  if (meantBy(scope.language, answer, ["neither", "none", "no", "cancel"])) {
    actor.tell(matchSays.neverMind());
    return undefined;
  }
  if (question.joint !== undefined) {
    const line = finishedBy(typed, question.line, question.joint, actor);
    return line === undefined ? asTyped : { line, isGuess: true };
  }
  const chosen = chosenBy(answer, question.optionIds, scope);
  if (chosen.things.length === 0) return asTyped;
  if (chosen.isSeveral || chosen.things.length === 1)
    return { line: answered(question.line, chosen.things) };
  askWhich(actor, question.line, chosen.things);
  return undefined;
}

function setQuestion(actor: Thing, question: Question | undefined): void {
  const questions = actor.world.use(Questions);
  const before = questions.get(actor);
  actor.world.journal.onRollback(() => questions.set(actor, before));
  questions.set(actor, question);
}
