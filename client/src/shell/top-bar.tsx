import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ConnectionStatus } from "../connection/connection-status.tsx";
import { focusCommandInput } from "../input/focus.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import type { Client } from "../state/client.ts";
import { saveLog } from "../stream/save-log.ts";
import { Icon, IconButton } from "../theme/icon.tsx";

export function TopBar({ client }: { client: Client }): JSX.Element {
  const { session, search, settings, chat } = client;
  const settingsOpen = useSignal(false);
  const title = session.title.value || "Hearthwild";

  useSignalEffect(() => {
    const unread = chat.unread.value > 0 ? `(${chat.unread.value}) ` : "";
    if (session.title.value) document.title = unread + session.title.value;
  });
  useEffect(() => {
    // The browser's own search sees only the rows on screen. A second press reaches it even so.
    const find = (event: KeyboardEvent): void => {
      if (event.key !== "f" || !(event.ctrlKey || event.metaKey) || search.open.value) return;
      event.preventDefault();
      search.open.value = true;
    };
    addEventListener("keydown", find);
    return () => removeEventListener("keydown", find);
  }, [search]);

  const closeSettings = (): void => {
    settingsOpen.value = false;
    focusCommandInput();
  };
  return (
    <header class="top-bar">
      <IconButton
        icon="access"
        label="Screen-reader mode"
        aria-pressed={settings.screenReader.value}
        onClick={() => (settings.screenReader.value = !settings.screenReader.value)}
      />
      <Icon name="flame" />
      <h1>{title}</h1>
      <span class="character">{session.name.value}</span>
      <ConnectionStatus session={session} />
      <IconButton icon="search" label="Search" onClick={() => (search.open.value = true)} />
      <IconButton icon="save" label="Save log" onClick={() => saveLog(client.transcript, title)} />
      <IconButton icon="settings" label="Settings" onClick={() => (settingsOpen.value = true)} />
      {settingsOpen.value && <SettingsDialog settings={settings} onClose={closeSettings} />}
    </header>
  );
}
