import { z } from "zod";

export const commandMessage = z.object({
  type: z.literal("command"),
  text: z.string(),
  id: z.union([z.number(), z.string().max(100)]).optional(),
});

export const resumeMessage = z.object({
  type: z.literal("resume"),
  token: z.string().max(200),
});

export const resizeMessage = z.object({
  type: z.literal("resize"),
  columns: z.int().min(1).max(10_000),
  rows: z.int().min(1).max(10_000),
});

/** Everything that a client may send: one of these per text frame. */
export const clientMessage = z.discriminatedUnion("type", [
  commandMessage,
  resumeMessage,
  resizeMessage,
]);

export type CommandMessage = z.infer<typeof commandMessage>;
export type ResumeMessage = z.infer<typeof resumeMessage>;
export type ResizeMessage = z.infer<typeof resizeMessage>;
export type ClientMessage = z.infer<typeof clientMessage>;
export type LineId = NonNullable<CommandMessage["id"]>;
