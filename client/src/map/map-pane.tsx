import type { JSX } from "preact";
import { Compass } from "../input/compass.tsx";
import { NamedExits } from "../input/named-exits.tsx";
import type { Client } from "../state/client.ts";
import "./map-drawing.css";
import "./map.css";
import { say } from "../words/say.ts";
import { MapView } from "./map-view.tsx";

/** Where the player is, and the ways onward. */
export function MapPane({ client }: { client: Client }): JSX.Element {
  const room = client.scene.room.value;
  return (
    <div class="pane map-pane">
      <MapView client={client} />
      <div class="whereabouts">
        <h2>{room?.name || say("map.nowhere")}</h2>
        <p>{room?.area}</p>
        {room?.terrain && room.x !== undefined && (
          <p>
            {room.terrain} · {room.x}, {room.y}
          </p>
        )}
      </div>
      {client.queue.walking.value && (
        <button type="button" class="primary stop" onClick={() => client.queue.stop()}>
          {say("map.stop")}
        </button>
      )}
      <NamedExits client={client} />
      <Compass client={client} />
    </div>
  );
}
