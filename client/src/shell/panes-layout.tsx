import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MapPane } from "../map/map-pane.tsx";
import { EquipmentPane, InventoryPane } from "../panes/carried-panes.tsx";
import { ChatPane } from "../panes/chat-pane.tsx";
import { GamePane } from "../panes/game-pane.tsx";
import { HerePane } from "../panes/here-pane.tsx";
import type { Client } from "../state/client.ts";
import { Drawers } from "./drawers.tsx";

/** As many panes at once as the window has room for. */
export function PanesLayout({ client }: { client: Client }): JSX.Element {
  const { compact, roomy } = client.settings;
  if (compact.value) return <Drawers client={client} withMap />;
  if (roomy.value) return <Sidebars client={client} />;
  return (
    <div class="sidebar world">
      <MapPane client={client} />
      <Drawers client={client} withMap={false} />
    </div>
  );
}

function Sidebars({ client }: { client: Client }): JSX.Element {
  // With the chat in view, a player who acts has seen it.
  useLayoutEffect(() => client.actions.subscribe(() => client.chat.markRead()), [client]);
  return (
    <>
      <div class="sidebar world">
        <MapPane client={client} />
        <ChatPane client={client} />
      </div>
      {/* Firefox stops at whatever scrolls, but all that is in here can be reached by itself. */}
      <div class="sidebar things" tabIndex={-1}>
        <HerePane client={client} />
        {client.panes.all.value.map((pane) => (
          <GamePane key={pane.id} pane={pane} client={client} />
        ))}
        <InventoryPane client={client} />
        <EquipmentPane client={client} />
      </div>
    </>
  );
}
