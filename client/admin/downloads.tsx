import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../src/browser/save-file.ts";
import { type Api, messageOf } from "./api.ts";

const DOWNLOADS = { export: "Export world", backup: "Back up" };

/** A link cannot carry the token's header, so each file is fetched and then saved. */
export function Downloads({ api }: { api: Api }): JSX.Element {
  const [busyWith, setBusyWith] = useState<string>();
  const [failure, setFailure] = useState<string>();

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
          disabled={busyWith !== undefined}
          onClick={() => download(route)}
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
