import {
  type ClientMessage,
  clientMessage,
  commandMessage,
  type LineId,
} from "hearthwild/protocol";
import type { z } from "zod";
import { parseJson } from "../parse-json.ts";
import { frameTooLarge, type RefusedInput } from "../refused-input.ts";

const EXAMPLE = '{"type":"command","text":"look"}';
const withId = commandMessage.pick({ id: true });

/** The message in a frame, or what is wrong with it. A refusal never quotes the frame: it may hold a password. */
export function readFrame(
  data: Buffer,
  isBinary: boolean,
  maxBytes: number,
): ClientMessage | RefusedInput {
  const value = parseJson(data.toString());
  if (data.length > maxBytes) return { ...frameTooLarge(maxBytes), id: idOf(value) };
  if (isBinary) return badFrame("It is binary, and only text frames are read.", value);
  if (value === undefined) return badFrame("It is not JSON.", value);
  const result = clientMessage.safeParse(value);
  return result.success ? result.data : badFrame(describe(result.error), value);
}

function badFrame(problem: string, value: unknown): RefusedInput {
  const message = `That frame was not understood. ${problem} Send one object, such as ${EXAMPLE}.`;
  return { code: "bad_frame", message, id: idOf(value) };
}

function describe(error: z.ZodError): string {
  return error.issues
    .map(({ path: [field], message }) => {
      if (field === "id") return '"id" must be a number or a short string.';
      return field === undefined ? `${message}.` : `"${String(field)}": ${message}.`;
    })
    .join(" ");
}

function idOf(value: unknown): LineId | undefined {
  return withId.safeParse(value).data?.id;
}
