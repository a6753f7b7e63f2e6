import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ConnectionStatus } from "../connection/connection-status.tsx";
import { focusCommandInput } from "../input/focus.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import type { Client } from "../state/client.ts";
import { saveLog } from "../stream/save-log.ts";
import { Icon, IconButton } from "../theme/icon.tsx";
import { GAME_WORDS } from "../words/game-words.ts";
import { say } from "../words/say.ts";

export function TopBar({ client }: { client: Client }): JSX.Element {
  const { session, search, settings, chat } = client;
  const settingsOpen = useSignal(false);
  const title = session.title.value || GAME_WORDS.title;

  useSignalEffect(() => {
    const values = { count: chat.unread.value, title: session.title.value || GAME_WORDS.title };
    document.title = values.count > 0 ? say("titleWithUnread", values) : values.title;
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

  const switchMode = (): void => {
    settings.screenReader.value = !settings.screenReader.value;
  };
  const closeSettings = (): void => {
    settingsOpen.value = false;
    focusCommandInput();
  };
  return (
    <header class="top-bar">
      <IconButton
        icon="access"
        label={say("screenReader")}
        aria-pressed={settings.screenReader.value}
        onClick={() => client.controls.toggle(switchMode)}
      />
      <Icon name="flame" />
      <h1>{title}</h1>
      <span class="character">{session.name.value}</span>
      <ConnectionStatus session={session} />
      <IconButton
        icon="search"
        label={say("search.open")}
        onClick={() => (search.open.value = true)}
      />
      <IconButton
        icon="save"
        label={say("saveLog")}
        onClick={() => saveLog(client.transcript, title)}
      />
      <IconButton
        icon="settings"
        label={say("settings.title")}
        onClick={() => (settingsOpen.value = true)}
      />
      {settingsOpen.value && <SettingsDialog settings={settings} onClose={closeSettings} />}
    </header>
  );
}
