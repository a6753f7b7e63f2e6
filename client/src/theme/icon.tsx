import type { JSX } from "preact";
import { pressable } from "./press.ts";

const PATHS = {
  access: "M12 3a1.5 1.5 0 1 0 .01 0M5 9l7 1 7-1M12 10v4l-3.5 7M12 14l3.5 7",
  close: "M6 6l12 12M18 6L6 18",
  down: "M6 9l6 6 6-6",
  eye: "M3 12q9-12 18 0-9 12-18 0zM12 10a2 2 0 1 0 .01 0",
  flame:
    "M12.5 2c.5 5 6.5 7 6.5 13a7 7 0 0 1-14 0c0-2.5 1-4 2.5-6 .3 1.8 1 2.8 2 3.3C9 8 10 4.5 12.5 2z",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  search: "M11 5a6 6 0 1 0 .01 0M15.5 15.5L20 20",
  send: "M5 12h14M13 6l6 6-6 6",
  settings: "M4 8h9M17 8h3M15 6a2 2 0 1 0 .01 0M4 16h3M11 16h9M9 14a2 2 0 1 0 .01 0",
  target: "M12 7a5 5 0 1 0 .01 0M12 3v4M12 17v4M3 12h4M17 12h4",
  up: "M6 15l6-6 6 6",
};

type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly type?: "button" | "submit";
  readonly disabled?: boolean;
  readonly "aria-pressed"?: boolean;
  readonly onClick?: () => void;
}

export function IconButton(props: Props): JSX.Element {
  const { icon, label, type = "button", disabled, onClick, ...rest } = props;
  return (
    <button
      type={type}
      class="icon-button"
      aria-label={label}
      title={label}
      {...pressable(onClick, disabled)}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}
