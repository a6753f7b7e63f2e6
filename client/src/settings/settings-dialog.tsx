import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../theme/icon.tsx";
import "./settings.css";
import { say } from "../words/say.ts";
import { FONT_SIZES, gameStylesheets, type Settings, THEMES } from "./settings.ts";

const KEYS = ["complete", "history", "several", "speedwalk", "stop", "readBack", "search"] as const;

export function SettingsDialog(props: { settings: Settings; onClose: () => void }): JSX.Element {
  const { settings, onClose } = props;
  const { theme, fontSize } = settings;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="settings" aria-labelledby="settings-title" onClose={onClose}>
      <div class="setting">
        <h2 id="settings-title">{say("settings.title")}</h2>
        <IconButton icon="close" label={say("close")} onClick={() => dialog.current?.close()} />
      </div>
      <div class="setting" role="radiogroup" aria-label={say("settings.theme")}>
        <span>{say("settings.theme")}</span>
        <div class="options">
          {THEMES.map((name) => (
            <label key={name} class="option">
              <input
                type="radio"
                name="theme"
                checked={theme.value === name}
                onChange={() => (theme.value = name)}
              />
              {say(`settings.${name}`)}
            </label>
          ))}
        </div>
      </div>
      <div class="setting">
        <span>{say("settings.fontSize")}</span>
        <div class="options">
          <IconButton
            icon="minus"
            label={say("settings.smaller")}
            disabled={fontSize.value <= FONT_SIZES.least}
            onClick={() => fontSize.value--}
          />
          <output>{fontSize.value}</output>
          <IconButton
            icon="plus"
            label={say("settings.larger")}
            disabled={fontSize.value >= FONT_SIZES.most}
            onClick={() => fontSize.value++}
          />
        </div>
      </div>
      {gameStylesheets().length > 0 && (
        <Toggle label={say("settings.gameLook")} value={settings.gameLook} />
      )}
      <Toggle label={say("screenReader")} value={settings.screenReader} />
      <Toggle label={say("settings.reduceMotion")} value={settings.reduceMotion} />
      <Toggle label={say("settings.numpad")} value={settings.numpad} />
      <dl>
        {KEYS.map((key) => (
          <div key={key}>
            <dt>{say(`keys.${key}`)}</dt>
            <dd>{say(`keys.${key}.does`)}</dd>
          </div>
        ))}
      </dl>
    </dialog>
  );
}

function Toggle({ label, value }: { label: string; value: Signal<boolean> }): JSX.Element {
  return (
    <label class="setting">
      <span>{label}</span>
      <input type="checkbox" checked={value.value} onChange={() => (value.value = !value.value)} />
    </label>
  );
}
