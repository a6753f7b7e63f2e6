import { z } from "zod";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { buildAs } from "../../staff/building/editing/build.ts";
import { rekeyingOf } from "../../staff/building/editing/rekey.ts";
import { labelOfKey } from "../../staff/building/editing/values.ts";
import { KEY, requireOwnKey, TEXT, typeOf } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { requireEditableType } from "./rights.ts";

export const rekey: CallOf<"rekey"> = {
  ask: z.object({ key: KEY, to: TEXT }),
  isCommand: true,
  run(builder, { key, to }) {
    requireOwnKey(builder, key);
    requireEditableType(builder, typeOf(builder, key));
    const rekeying = rekeyingOf(key, to);
    const line = `Change the key of ${labelOfKey(builder.world, key)} to ${parseKey(rekeying.to).id}`;
    buildAs(builder, line, { rekeying });
    return { key: rekeying.to };
  },
};
