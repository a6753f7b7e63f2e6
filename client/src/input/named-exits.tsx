import { isDirection } from "hearthwild/protocol";
import type { JSX } from "preact";
import { stepThrough } from "../commands/command-queue.ts";
import type { Client } from "../state/client.ts";
import { say } from "../words/say.ts";

/** A button for each way out that the compass has no point for. */
export function NamedExits({ client }: { client: Client }): JSX.Element | null {
  const exits = client.scene.room.value?.exits.filter(({ direction }) => !isDirection(direction));
  if (!exits?.length) return null;
  return (
    <fieldset class="named-exits" aria-label={say("compass.named")}>
      {exits.map((exit) => (
        <button
          key={exit.direction}
          type="button"
          aria-label={say("compass.go", { direction: exit.direction })}
          title={exit.door?.closed ? say("compass.closed", { door: exit.door.name }) : undefined}
          data-way={exit.door?.closed ? "closed" : "open"}
          onClick={() => client.controls.run(stepThrough(exit))}
        >
          {exit.direction}
        </button>
      ))}
    </fieldset>
  );
}
