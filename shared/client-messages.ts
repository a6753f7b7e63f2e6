import { z } from "zod";

const id = z.union([z.number(), z.string().max(100)]).optional();

/** The schema of a line: a command, or the answer to a question. One with an `id` gets a `done`. */
export const commandMessage = z.object({
  type: z.literal("command"),
  text: z.string(),
  id,
  /** If false, a question that is open by then refuses the line, and is asked again. */
  isAnswer: z.boolean().optional(),
});

/** The schema of a refusal to answer the open question. One with an `id` gets a `done`. */
export const cancelMessage = z.object({ type: z.literal("cancel"), id });

/** The schema of a login by the token of an earlier `ready`, or of a sign-up's `ask`. */
export const resumeMessage = z.object({
  type: z.literal("resume"),
  token: z.string().max(200),
});

/** The schema of the view's size, in characters. */
export const resizeMessage = z.object({
  type: z.literal("resize"),
  columns: z.int().min(1).max(10_000),
  rows: z.int().min(1).max(10_000),
});

/** The schema of everything that a client may send: one of these per text frame. */
export const clientMessage = z.discriminatedUnion("type", [
  commandMessage,
  cancelMessage,
  resumeMessage,
  resizeMessage,
]);

/** A line: a command, or the answer to a question. */
export type CommandMessage = z.infer<typeof commandMessage>;
/** Cancels the open question, if there is one. */
export type CancelMessage = z.infer<typeof cancelMessage>;
/** Logs in by the token of an earlier `ready`, or carries on a sign-up by that of its `ask`. */
export type ResumeMessage = z.infer<typeof resumeMessage>;
/** Gives the view's size, in characters. */
export type ResizeMessage = z.infer<typeof resizeMessage>;
/** Anything that a client may send. */
export type ClientMessage = z.infer<typeof clientMessage>;
/** What a client calls a line, so that it can tell which one a `done` is for. */
export type LineId = NonNullable<CommandMessage["id"]>;
