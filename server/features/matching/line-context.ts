import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { matchSays } from "./matching-sentences.ts";
import { type LineInHand, LinesInHand, Mentioned, mentionsOf, withMentionsOf } from "./mentions.ts";
import { askWhich, lineMeantBy, splitAnswers } from "./question.ts";
import { Unclear } from "./unclear.ts";

/** Runs a line as part of a conversation: it may answer a question or cause one, and what it names becomes "it". */
export function readInContext<Result>(
  actor: Thing,
  typed: string,
  run: (line: string) => Result,
): Result | undefined {
  const { world } = actor;
  const meant = lineMeantBy(actor, typed);
  if (meant === undefined) return undefined;
  const [line, answers] = splitAnswers(meant);
  const inHand: LineInHand = { named: [], answers, unused: new Set(answers) };
  const [lines, mentioned] = [world.use(LinesInHand), world.use(Mentioned)];
  const before = mentionsOf(actor);
  // A second click on an answer must not fall to whatever else has the name.
  const checkAnswers = (): void => {
    if (inHand.unused.size > 0) refuse(matchSays.answerGone());
  };

  lines.set(actor, inHand);
  try {
    const result = world.journal.atomically(() => {
      const ran = run(line);
      checkAnswers();
      return ran;
    });
    world.journal.onRollback(() => mentioned.set(actor, before));
    mentioned.set(actor, withMentionsOf(inHand, before));
    return result;
  } catch (error) {
    if (error instanceof Unclear) {
      checkAnswers();
      askWhich(actor, meant, error.options);
      return undefined;
    }
    // The turn is undone, but after "The chest is locked", "unlock it" must work.
    if (error instanceof Refusal) mentioned.set(actor, withMentionsOf(inHand, before));
    throw error;
  } finally {
    lines.delete(actor);
  }
}
