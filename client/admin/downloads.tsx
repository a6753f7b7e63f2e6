import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../src/browser/save-file.ts";
import { pressable } from "../src/theme/press.ts";
import { type Api, messageOf } from "./api.ts";
import { useFailure } from "./use-failure.ts";

const DOWNLOADS = { export: "Export world", backup: "Back up" };

/** A link cannot carry the token's header, so each file is fetched and then saved. */
export function Downloads({ api, isRunning }: { api: Api; isRunning: boolean }): JSX.Element {
  const [busyWith, setBusyWith] = useState<string>();
  const [failure, setFailure] = useFailure(isRunning);

  const download = async (route: string): Promise<void> => {
    setBusyWith(route);
    setFailure(undefined);
    try {
      const response = await api.get(route);
      const name = /filename="?([^";]+)/.exec(
        response.headers.get("content-disposition") ?? "",
      )?.[1];
      saveFile(await response.blob(), name ?? route);
    } catch (error) {
      setFailure(`The ${route} failed. ${messageOf(error)}`);
    }
    setBusyWith(undefined);
  };
  return (
    <>
      {Object.entries(DOWNLOADS).map(([route, label]) => (
        <button
          key={route}
          type="button"
          class="plain"
          {...pressable(() => download(route), busyWith !== undefined)}
        >
          {busyWith === route ? "Preparing…" : label}
        </button>
      ))}
      {failure && (
        <p role="alert" class="failure">
          {failure}
        </p>
      )}
    </>
  );
}
