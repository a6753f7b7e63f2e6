import { useEffect, useState } from "preact/hooks";
import type { Answer, Ask, CallName } from "../../../shared/editor/calls.ts";
import { useEditor } from "./editor.ts";

export interface Answered<Result> {
  /** The latest that has come, which outlasts a failure. It may be of an earlier question while `isPending`. */
  readonly answer?: Result;
  readonly failure?: string;
  readonly isPending: boolean;
}

interface Options {
  /** How long the question must stand before it is asked. */
  readonly delayMs?: number;
  /** It is asked again when one of these changes, and not at each edit of the world. Such a call is not shared. */
  readonly renewOn?: readonly unknown[];
}

/** Asks, and again whenever the world is edited. With no question, it asks nothing. */
export function useCall<Name extends CallName>(
  name: Name,
  ask: Ask<Name> | undefined,
  { delayMs = 0, renewOn }: Options = {},
): Answered<Answer<Name>> {
  const { api, feed, sharedCalls } = useEditor();
  const question = JSON.stringify(ask);
  const [last, setLast] = useState<{ question?: string; answer?: Answer<Name>; failure?: string }>(
    {},
  );
  useEffect(() => {
    if (!ask) return undefined;
    let isWanted = true;
    const timer = setTimeout(() => {
      const call = renewOn ? api.call(name, ask) : sharedCalls.call(name, ask, feed.cursor.peek());
      call.then(
        (answer) => isWanted && setLast({ question, answer }),
        ({ message: failure }: Error) =>
          isWanted &&
          setLast((old) => ({ ...(old.question === question && old), question, failure })),
      );
    }, delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, question, api.isOnline.value, ...(renewOn ?? [feed.cursor.value])]);
  if (!ask) return { isPending: false };
  const answer = last.answer ?? sharedCalls.lastAnswer(name, ask);
  return { answer, failure: last.failure, isPending: last.question !== question };
}
