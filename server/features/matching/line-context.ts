import { Unfinished } from "../../engine/commands/unfinished.ts";
import { Refusal, refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { matchSays } from "./matching-sentences.ts";
import { type LineInHand, LinesInHand, Mentioned, mentionsOf, withMentionsOf } from "./mentions.ts";
import { askForRest, askWhich, lineMeantBy, splitAnswers } from "./question.ts";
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
  const [line, answers] = splitAnswers(meant.line);
  const inHand: LineInHand = { named: [], answers, effort: 0 };
  const [lines, mentioned] = [world.use(LinesInHand), world.use(Mentioned)];
  const before = mentionsOf(actor);
  // A second click on an answer must not fall to whatever else has the name.
  const checkAnswers = (): void => {
    if (inHand.answers.length > 0) refuse(matchSays.answerGone());
  };
  // After "Say what?", a mistyped command must not be said aloud.
  const isBadGuess = (): boolean => meant.isGuess === true && inHand.named.length === 0;

  lines.set(actor, inHand);
  try {
    const result = world.journal.atomically(() => {
      const ran = run(line);
      checkAnswers();
      return isBadGuess() ? refuse(matchSays.neverMind()) : ran;
    });
    world.journal.onRollback(() => mentioned.set(actor, before));
    mentioned.set(actor, withMentionsOf(inHand, before));
    return result;
  } catch (error) {
    if (error instanceof Unclear) {
      checkAnswers();
      askWhich(actor, meant.line, error.options);
      return undefined;
    }
    if (error instanceof Unfinished) {
      askForRest(actor, line.trim(), error);
      return undefined;
    }
    if (error instanceof Refusal && isBadGuess()) return readInContext(actor, typed, run);
    // The turn is undone, but after "The chest is locked", "unlock it" must work.
    if (error instanceof Refusal) mentioned.set(actor, withMentionsOf(inHand, before));
    throw error;
  } finally {
    lines.delete(actor);
  }
}
