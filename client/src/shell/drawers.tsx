import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MapPane } from "../map/map-pane.tsx";
import { EquipmentPane, InventoryPane } from "../panes/carried-panes.tsx";
import { ChatPane } from "../panes/chat-pane.tsx";
import { GamePane, titleOf } from "../panes/game-pane.tsx";
import { HerePane } from "../panes/here-pane.tsx";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";
import "./drawers.css";
import { pressTabKey } from "./tab-keys.ts";
import { useDrawerRoom } from "./use-drawer-room.ts";

const OWN_PANES = {
  map: [MapPane],
  here: [HerePane],
  inventory: [InventoryPane, EquipmentPane],
  chat: [ChatPane],
};

interface Drawer {
  readonly id: string;
  readonly title: string;
  readonly panes: JSX.Element | JSX.Element[];
}

/** On a small screen the panes take turns. A press on the open tab leaves all room to the text. */
export function Drawers({ client, withMap }: { client: Client; withMap: boolean }): JSX.Element {
  const drawers = drawersOf(client).slice(withMap ? 0 : 1);
  const chosen = useSignal(drawers[0]?.id);
  const isShut = useSignal(false);
  const { hasRoom, makeRoom } = useDrawerRoom();
  // The game may have taken the chosen one away.
  const current = drawers.find(({ id }) => id === chosen.value) ?? drawers[0];
  const open = hasRoom && !isShut.value ? current : undefined;
  const openId = open?.id;
  const press = (id: string): void => {
    chosen.value = id;
    isShut.value = id === openId;
    makeRoom();
  };
  const unread = client.chat.unread.value;
  useLayoutEffect(() => {
    if (openId === "chat") client.chat.markRead();
  }, [openId, unread, client]);
  return (
    <div class="drawers">
      <div
        role="tablist"
        aria-label={say("tabs")}
        tabIndex={-1}
        onKeyDown={(event) => pressTabKey(event, event.currentTarget)}
      >
        {drawers.map(({ id, title }) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={id === openId}
            tabIndex={id === current?.id ? 0 : -1}
            onClick={() => client.controls.toggle(() => press(id))}
          >
            <span class="tab-title">{title}</span>
            {id === "chat" && unread > 0 && (
              <span class="badge">
                <span aria-hidden="true">{unread}</span>
                <span class="unseen">{say("chat.unread", { count: unread })}</span>
              </span>
            )}
          </button>
        ))}
      </div>
      {open && (
        <div class="drawer" role="tabpanel" aria-label={open.title} key={open.id}>
          {open.panes}
        </div>
      )}
    </div>
  );
}

function drawersOf(client: Client): Drawer[] {
  const own = (["map", "here", "inventory", "chat"] as const).map((id) => ({
    id,
    title: say(`${id}.title`),
    panes: OWN_PANES[id].map((Each) => <Each key={Each} client={client} />),
  }));
  const sent = client.panes.all.value.map((pane) => ({
    id: `game ${pane.id}`,
    title: titleOf(pane),
    panes: <GamePane pane={pane} client={client} />,
  }));
  return [...own, ...sent];
}
