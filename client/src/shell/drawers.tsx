import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { MapPane } from "../map/map-pane.tsx";
import { EquipmentPane, InventoryPane } from "../panes/carried-panes.tsx";
import { ChatPane } from "../panes/chat-pane.tsx";
import { HerePane } from "../panes/here-pane.tsx";
import type { Client } from "../state/client.ts";
import "./drawers.css";

const DRAWERS = {
  Map: [MapPane],
  Here: [HerePane],
  Inventory: [InventoryPane, EquipmentPane],
  Chat: [ChatPane],
};

/** On a small screen the panes take turns. A press on the open tab leaves all room to the text. */
export function Drawers({ client, withMap }: { client: Client; withMap: boolean }): JSX.Element {
  const drawers = Object.entries(DRAWERS).slice(withMap ? 0 : 1);
  const open = useSignal(drawers[0]?.[0]);
  const unread = client.chat.unread.value;
  useSignalEffect(() => {
    if (open.value === "Chat" && client.chat.unread.value > 0) client.chat.markRead();
  });
  const panes = drawers.find(([name]) => name === open.value)?.[1];
  return (
    <div class="drawers">
      <div role="tablist" aria-label="Panes">
        {drawers.map(([name]) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === open.value}
            onClick={() => (open.value = name === open.value ? undefined : name)}
          >
            {name}
            {name === "Chat" && unread > 0 && (
              <span class="badge">
                {unread}
                <span class="unseen"> unread</span>
              </span>
            )}
          </button>
        ))}
      </div>
      {panes && (
        <div class="drawer" role="tabpanel" key={open.value}>
          {panes.map((Each) => (
            <Each key={Each} client={client} />
          ))}
        </div>
      )}
    </div>
  );
}
