import type { Module } from "../../engine/modules/module.ts";
import { putInPart, takeFromPart } from "./fill-part.ts";
import { partSays } from "./part-sentences.ts";
import { followStowing } from "./stowing.ts";
import { usePart } from "./use-part.ts";
import { workLock } from "./work-lock.ts";

/** Lets the verbs for Things work on their parts. */
export const parts: Module = {
  around: {
    use: usePart,
    put: putInPart,
    get: takeFromPart,
    open: workLock("open"),
    close: workLock("close"),
    lock: workLock("lock"),
    unlock: workLock("unlock"),
  },
  sentences: [partSays],
  listen: followStowing,
};
