import { useEffect, useState } from "preact/hooks";
import type { Answer, Ask, CallName } from "../../../shared/editor/calls.ts";
import { useEditor } from "./editor.ts";

export interface Answered<Result> {
  /** The latest that has come. It is of an earlier question while `isPending`. */
  readonly answer?: Result;
  readonly failure?: string;
  readonly isPending: boolean;
}

/**
 * Asks once the question has stood for `delayMs`, and again whenever the world is edited. With no question, it asks nothing.
 * A slow call might never end while others build, so with a `renewal` it is asked again only when that changes.
 */
export function useCall<Name extends CallName>(
  name: Name,
  ask: Ask<Name> | undefined,
  delayMs = 0,
  renewal?: unknown,
): Answered<Answer<Name>> {
  const { api, feed } = useEditor();
  const question = JSON.stringify(ask);
  const [last, setLast] = useState<{ question?: string; answer?: Answer<Name>; failure?: string }>(
    {},
  );
  useEffect(() => {
    if (!ask) return undefined;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const outcome = await api.call(name, ask).then(
        (answer) => ({ answer }),
        (error: Error) => ({ failure: error.message }),
      );
      if (isWanted) setLast({ question, ...outcome });
    }, delayMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, question, renewal ?? feed.cursor.value, api.isOnline.value]);
  return ask ? { ...last, isPending: last.question !== question } : { isPending: false };
}
