import { provide } from "../../engine/core/service.ts";
import type { Module } from "../../engine/modules/module.ts";
import { MayReach } from "../../engine/triggers/run-chain.ts";
import { Draft, keepDraftsSealed, staysInDraft } from "./draft.ts";
export const drafts: Module = {
  behaviors: [Draft],
  provides: [provide(MayReach, staysInDraft)],
  listen: keepDraftsSealed,
};
