import { defineEvent, type Thing } from "hearthwild";

/** Tells someone who has taken a last blow, before anyone reads of the death. */
export const Dying = defineEvent<{ readonly victim: Thing; readonly killer: Thing | undefined }>(
  "dying",
);

/** Tells someone who was killed, while they still lie where they fell. */
export const Died = defineEvent<{
  readonly victim: Thing;
  readonly killer: Thing | undefined;
  /** The killer, then the other players who fought it, and their allies who are present. */
  readonly credited: readonly Thing[];
}>("died");
