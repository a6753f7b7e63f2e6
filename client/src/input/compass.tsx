import type { Direction } from "hearthwild/protocol";
import type { JSX } from "preact";
import type { Client } from "../state/client.ts";
import { Icon } from "../theme/icon.tsx";
import { say } from "../words/say.ts";
import { labelOf } from "../words/verbs.ts";

const ROSE = [
  ["northwest", "north", "northeast"],
  ["west", "look", "east"],
  ["southwest", "south", "southeast"],
  ["up", "down"],
] as const;

/** Lights the ways out. The others can be tried too, as a game may hide an exit. */
export function Compass({ client }: { client: Client }): JSX.Element {
  const exits = client.scene.room.value?.exits ?? [];
  const way = (direction: Direction): JSX.Element => {
    const exit = exits.find((each) => each.direction === direction);
    const label = labelOf(exit ?? { direction });
    return (
      <button
        key={direction}
        type="button"
        aria-label={say("compass.go", { direction: label })}
        title={exit?.door?.closed ? say("compass.closed", { door: exit.door.name }) : undefined}
        data-direction={direction}
        data-way={exit && (exit.door?.closed ? "closed" : "open")}
        onClick={() => client.controls.step(direction, label)}
      >
        {say(`compass.${direction}`)}
      </button>
    );
  };
  const look = (
    <button
      key="look"
      type="button"
      aria-label={say("compass.look")}
      onClick={() => client.run("look")}
    >
      <Icon name="eye" />
    </button>
  );
  return (
    <fieldset class="compass" aria-label={say("compass.label")}>
      {ROSE.flat().map((key) => (key === "look" ? look : way(key)))}
    </fieldset>
  );
}
