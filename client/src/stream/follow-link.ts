import type { StyledSpan } from "hearthwild/protocol";
import type { Client } from "../state/client.ts";
import { shownVerb } from "../words/verbs.ts";

/** Runs a span's command. The stream shows the span's words in place of an id. */
export function followLink(client: Client, span: StyledSpan | undefined): void {
  if (!span?.command) return;
  const { command, text } = span;
  const [verb = ""] = command.split(" ");
  const shown = shownVerb(verb);
  const named = command.replace(/#[\da-f-]{36}/g, (id) => client.scene.nameOf(id.slice(1)) ?? text);
  // Such words as "accept" or "sell a lamp" are the command already.
  const isSpeltOut = named !== command && [verb, shown].includes(text.split(" ")[0] ?? "");
  client.run(command, isSpeltOut ? text : shown + named.slice(verb.length));
}
