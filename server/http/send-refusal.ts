import type { FastifyReply } from "fastify";
import type { Failure } from "../../shared/editor/calls.ts";
import { inEditorsWords } from "../editor/calling/editors-words.ts";
import { BadCall } from "../editor/calling/read-ask.ts";
import { shownProblem } from "../editor/calling/shown-problem.ts";
import { OverBudget } from "../engine/core/meter.ts";
import { Refusal } from "../engine/core/refusal.ts";
import { LimitMet } from "../hosting/accounts/passwords.ts";
import { TooManyCalls } from "../hosting/desk/call-queues.ts";
import { LoginEnded, NotAdmitted } from "../hosting/desk/editor-desk.ts";
import { WrongPassword } from "../hosting/desk/with-password.ts";
import { Faulted } from "../staff/building/editing/faulted.ts";
import { NotPermitted } from "../staff/building/editing/ownership.ts";
import { Irreversible, Obstructed } from "../staff/building/editing/take-back.ts";
import { Unsound } from "../staff/building/editing/unsound.ts";
import { NoSuchReport } from "../staff/reports/review.ts";

/** Answers with why the game has said no. Any other error is thrown again. */
export function sendRefusal(
  reply: FastifyReply,
  error: unknown,
  otherwise = REFUSED,
): FastifyReply {
  if (!(error instanceof Refusal || error instanceof OverBudget)) throw error;
  const [status, code] = answerTo(error) ?? otherwise;
  const problems = error instanceof Unsound ? error.problems.map(shownProblem) : undefined;
  const message = error instanceof Faulted ? inEditorsWords(error.fault) : error.message;
  return reply.code(status).send({ code, message, problems } satisfies Failure);
}

type Answer = readonly [status: number, code: string];

const REFUSED: Answer = [409, "refused"];
export const FORBIDDEN: Answer = [403, "forbidden"];

function answerTo(error: Error): Answer | undefined {
  if (error instanceof LimitMet) return [429, error.code];
  if (error instanceof BadCall) return [400, "bad_call"];
  if (error instanceof TooManyCalls) return [429, "too_many_calls"];
  if (error instanceof WrongPassword) return [401, "bad_password"];
  if (error instanceof LoginEnded) return [401, "bad_token"];
  if (error instanceof NotAdmitted) return [403, "not_admitted"];
  if (error instanceof NoSuchReport) return [404, "no_such_report"];
  if (error instanceof Obstructed) return [409, "obstructed"];
  if (error instanceof Irreversible) return [409, "irreversible"];
  return error instanceof NotPermitted ? FORBIDDEN : undefined;
}
