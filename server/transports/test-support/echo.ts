import { Envelope, type ISession } from "../../engine/core/session.ts";

export function paragraph(text: string) {
  return new Envelope({ type: "text", channel: "info", spans: [text] });
}

/** Stands in for a host: answers each line with itself, and then its `done`. */
export async function echo(session: ISession) {
  for (let input = await session.read(); input; input = await session.read()) {
    if (input.type === "resume") session.send([paragraph(`resume ${input.token}`)]);
    else if (input.id === undefined) session.send([paragraph(input.text)]);
    else session.send([paragraph(input.text), new Envelope({ type: "done", id: input.id })]);
  }
}
