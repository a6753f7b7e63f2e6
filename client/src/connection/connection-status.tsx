import type { ByeReason } from "hearthwild/protocol";
import type { JSX } from "preact";
import "./connection.css";
import type { Session } from "./session.ts";

const LABELS = {
  connecting: "Connecting",
  connected: "Connected",
  reconnecting: "Reconnecting",
  paused: "Paused",
  ended: "Offline",
};

const ENDINGS: Partial<Record<ByeReason, readonly [message: string, action: string]>> = {
  quit: ["You have left the game, and this page is cleared.", "Play again"],
  replaced: ["This character is now being played somewhere else.", "Play here"],
  kicked: ["A moderator ended your connection.", "Reconnect"],
  banned: ["This character is banned.", "Reconnect"],
  timeout: ["The login waited too long for an answer.", "Start again"],
};

export function ConnectionStatus({ session }: { session: Session }): JSX.Element {
  const state = session.paused.value ? "paused" : session.status.value;
  return (
    <span class="connection" role="status" aria-label="Connection" data-state={state}>
      {LABELS[state]}
    </span>
  );
}

/** Says why the player cannot play just now, and offers the way back. */
export function ConnectionNotice({ session }: { session: Session }): JSX.Element | null {
  const [message, action] = notice(session) ?? [];
  if (!message) return null;
  const reconnect = (): void => {
    session.secretCutOff.value = false;
    session.connect();
  };
  return (
    <div class="notice">
      <p role="alert">{message}</p>
      {action && session.name.value && (
        <button type="button" class="plain" onClick={() => session.quit()}>
          Quit
        </button>
      )}
      {action && (
        <button type="button" class="primary" onClick={reconnect}>
          {action}
        </button>
      )}
    </div>
  );
}

function notice({ paused, status, bye }: Session): readonly string[] | undefined {
  if (paused.value) return ["The world is paused until it can be saved. Nothing is lost."];
  if (status.value === "reconnecting") return ["The connection is lost. Trying again…", "Try now"];
  return status.value === "ended" && bye.value ? ENDINGS[bye.value] : undefined;
}
