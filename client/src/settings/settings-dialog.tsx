import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../theme/icon.tsx";
import "./settings.css";
import { FONT_SIZES, type Settings, THEMES } from "./settings.ts";

const KEYS = [
  ["Tab", "Finish a verb or a name"],
  ["Up, Down", "Earlier lines"],
  ["n;get all", "Several things in one line"],
  ["3n2e", "Walk three north, two east"],
  ["Esc", "Stop walking, clear the line"],
  ["PgUp, PgDn", "Read back"],
  ["Ctrl+F", "Search"],
];

export function SettingsDialog(props: { settings: Settings; onClose: () => void }): JSX.Element {
  const { settings, onClose } = props;
  const { theme, fontSize } = settings;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="settings" aria-labelledby="settings-title" onClose={onClose}>
      <div class="setting">
        <h2 id="settings-title">Settings</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <div class="setting" role="radiogroup" aria-label="Theme">
        <span>Theme</span>
        {THEMES.map((name) => (
          <label key={name} class="option">
            <input
              type="radio"
              name="theme"
              checked={theme.value === name}
              onChange={() => (theme.value = name)}
            />
            {name}
          </label>
        ))}
      </div>
      <div class="setting">
        <span>Font size</span>
        <IconButton
          icon="minus"
          label="Smaller text"
          disabled={fontSize.value <= FONT_SIZES.least}
          onClick={() => fontSize.value--}
        />
        <output>{fontSize.value}</output>
        <IconButton
          icon="plus"
          label="Larger text"
          disabled={fontSize.value >= FONT_SIZES.most}
          onClick={() => fontSize.value++}
        />
      </div>
      <Toggle label="Screen-reader mode" value={settings.screenReader} />
      <Toggle label="Reduce motion" value={settings.reduceMotion} />
      <Toggle label="Move with the numpad" value={settings.numpad} />
      <dl>
        {KEYS.map(([key, effect]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{effect}</dd>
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
