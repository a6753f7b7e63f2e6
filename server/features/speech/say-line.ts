import type { HandlerContext } from "../../engine/chains/handler.ts";
import { pickLine } from "../../engine/chains/lines.ts";
import { prose } from "../../engine/text/text.ts";
import { say } from "./speech.ts";
/** Has the chain's own Thing say an author's line, with its backticks as links. */
export function sayLine(
  context: HandlerContext<unknown>,
  choices: string | readonly string[],
): void {
  const line = pickLine(context, choices);
  say(context.self, line.replaceAll("`", ""), prose(`"${line}"`, "speech"));
}
