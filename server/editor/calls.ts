import type { CallName } from "../../shared/editor/calls.ts";
import { ownValue } from "../engine/core/json.ts";
import type { Call, CallOf } from "./calling/call.ts";
import { history } from "./history/steps.ts";
import { takeBack } from "./history/take-back.ts";
import { inherited } from "./inheriting/inherited.ts";
import { goTo } from "./playing/go-to.ts";
import { builders, grant } from "./publishing/builders.ts";
import { download } from "./publishing/download.ts";
import { problems } from "./publishing/problems.ts";
import { check } from "./saving/check.ts";
import { freeKey } from "./saving/free-key.ts";
import { rekey } from "./saving/rekey.ts";
import { save } from "./saving/save.ts";
import { choices, named } from "./searching/choices.ts";
import { findNames, findText } from "./searching/find.ts";
import { uses } from "./searching/uses.ts";
import { areas, read } from "./viewing/areas.ts";
import { schema } from "./viewing/schema.ts";
import { attributes } from "./viewing/vocabulary.ts";
import { watch } from "./viewing/watch.ts";

export const CALLS: { readonly [Name in CallName]: CallOf<Name> } = {
  areas,
  attributes,
  builders,
  check,
  choices,
  download,
  findNames,
  findText,
  freeKey,
  goTo,
  grant,
  history,
  inherited,
  named,
  problems,
  read,
  rekey,
  save,
  schema,
  takeBack,
  uses,
  watch,
};

export function findCall(name: string): Call<unknown, unknown> | undefined {
  return ownValue<Call<unknown, unknown>>(CALLS, name);
}
