import { useEffect, useState } from "preact/hooks";
import { type Api, messageOf, NoAnswer } from "./api.ts";

const REFRESH_MS = 2000;

export interface Polled<T> {
  /** The last good answer. It stays through a failure. */
  readonly data?: T;
  /** When that came. */
  readonly at?: Date;
  readonly failure?: string;
}

/** Fetches a route again and again, one request at a time. */
export function usePolling<T>(api: Api, route: string): Polled<T> {
  const [polled, setPolled] = useState<Polled<T>>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    const refresh = async (): Promise<void> => {
      const answer: Polled<T> = await api
        .read<T>(route)
        .then((data) => ({ data, at: new Date(), failure: undefined }))
        .catch((error: unknown) => ({
          failure: error instanceof NoAnswer ? "The server is not answering." : messageOf(error),
        }));
      if (!isCurrent) return;
      setPolled((last) => ({ ...last, ...answer }));
      timer = window.setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [api, route]);
  return polled;
}
