import { useEffect, useState } from "preact/hooks";
import { type Api, messageOf } from "./api.ts";

const REFRESH_MS = 2000;

export interface Live<T> {
  /** The last good answer. It stays through a failure. */
  readonly data?: T;
  readonly failure?: string;
}

/** Fetches a route again and again, one request at a time. */
export function useLive<T>(api: Api, route: string): Live<T> {
  const [live, setLive] = useState<Live<T>>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    const refresh = async (): Promise<void> => {
      const answer: Live<T> = await api
        .get(route)
        .then(async (response) => ({ data: await response.json(), failure: undefined }))
        .catch((error: unknown) => ({ failure: messageOf(error) }));
      if (!isCurrent) return;
      setLive((last) => ({ ...last, ...answer }));
      timer = window.setTimeout(refresh, REFRESH_MS);
    };
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [api, route]);
  return live;
}
