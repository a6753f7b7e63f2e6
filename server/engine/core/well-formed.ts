import { checkPane, type ServerEvent, type Span } from "hearthwild/protocol";

/** The list that clients walk in each event. */
const LISTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    text: "spans",
    vitals: "bars",
    effects: "effects",
    inventory: "items",
    room: "exits",
    exits: "exits",
    map: "rooms",
    marks: "marks",
    verbs: "verbs",
  }),
);

/** A game loads with no check of its types, and an event that it gets wrong would break its players' clients. */
export function wellFormed(event: ServerEvent): ServerEvent {
  if (typeof event?.type !== "string") throw new TypeError("An event needs a `type`.");
  if (event.type === "pane") checkPane(event);
  const field = LISTS.get(event.type);
  const list: unknown = field === undefined ? [] : Reflect.get(event, field);
  if (event.type === "text" && !(Array.isArray(list) && list.every(isSpan)))
    throw new TypeError("A message must be a string, or spans as the `text` tag makes them.");
  if (!Array.isArray(list) || list.includes(undefined) || list.includes(null))
    throw new TypeError(`An event of the type "${event.type}" needs a list of \`${field}\`.`);
  return event;
}

function isSpan(span: Span): boolean {
  return typeof span === "string" || typeof span?.text === "string";
}
