import type { InheritingCalls } from "./inheriting.ts";
import type { PublishingCalls } from "./publishing.ts";
import type { SavingCalls } from "./saving.ts";
import type { SearchingCalls } from "./searching.ts";
import type { TogetherCalls } from "./together.ts";
import type { Problem } from "./values.ts";
import type { ViewingCalls } from "./viewing.ts";
import type { VocabularyCalls } from "./vocabulary.ts";

/** All that the editor's page may ask of its server. Each is `POST /build/api/NAME`. Only our own page relies on them. */
export type EditorCalls = ViewingCalls &
  InheritingCalls &
  SavingCalls &
  SearchingCalls &
  PublishingCalls &
  TogetherCalls &
  VocabularyCalls;

export type CallName = keyof EditorCalls;
export type Ask<Name extends CallName> = Parameters<EditorCalls[Name]>[0];
export type Answer<Name extends CallName> = ReturnType<EditorCalls[Name]>;

/** The body of any answer that is no success. */
export interface Failure {
  readonly code: string;
  readonly message: string;
  readonly problems?: readonly Problem[];
}

/** The token also resumes the character over the game's socket. */
export interface BuilderLogin {
  readonly name: string;
  readonly token: string;
}
