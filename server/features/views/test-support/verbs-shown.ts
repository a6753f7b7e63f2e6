import type { ThingView } from "hearthwild/protocol";
import type { TestPlayer } from "hearthwild/testing";

/** By name, the verbs that a client has for what is around and carried, from all the events that it was sent. */
export function verbsShownTo(player: TestPlayer): Record<string, string> {
  const around = new Map<string, ThingView>();
  for (const event of player.events) {
    if (event.type === "room") around.clear();
    if (event.type === "room") for (const view of event.contents) around.set(view.id, view);
    if (event.type !== "contents") continue;
    for (const id of event.removed ?? []) around.delete(id);
    for (const view of event.added ?? []) around.set(view.id, view);
  }
  const views = [...around.values(), ...(player.last("inventory")?.items ?? [])];
  return Object.fromEntries(views.map(({ name, verbs = [] }) => [name, verbs.join(" ")]));
}
