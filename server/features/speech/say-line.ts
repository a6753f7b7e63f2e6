import type { HandlerContext } from "../../engine/chains/handler.ts";
import { pickMessage } from "../../engine/chains/lines.ts";
import { sayTo } from "./speech.ts";

/** Has the chain's own Thing say an author's line, with its backticks as links. */
export function sayLine(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
): void {
  const isAnswer = context.words !== undefined || context.binding.on.startsWith("item_");
  sayTo(isAnswer ? context.actor : undefined, context.self, pickMessage(context, choices));
}
