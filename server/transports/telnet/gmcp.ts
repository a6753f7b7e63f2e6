import {
  harmlessText,
  type PaneEvent,
  type PaneRemovalEvent,
  PaneSet,
  type SeenRoom,
  type ServerEvent,
} from "hearthwild/protocol";
import { z } from "zod";
import { parseJson } from "../parse-json.ts";
import { GMCP } from "./codes.ts";
import { subnegotiation } from "./encode.ts";
import { channelText, charVitals, roomInfo } from "./gmcp-bodies.ts";
import { gamePane } from "./gmcp-panes.ts";

const MESSAGES = ["Char.Vitals", "Room.Info", "Comm.Channel.Text", "Game.Pane"] as const;
type GmcpMessage = (typeof MESSAGES)[number];

const moduleList = z.array(z.string());
const clientHello = z.object({ client: z.string().max(100), version: z.string().max(100) });
export type ClientHello = z.infer<typeof clientHello>;

export interface GmcpLink {
  isOn(): boolean;
  write(bytes: Buffer): void;
  /** Called once at most. */
  greeted(hello: ClientHello): void;
}

/** Tells a client's scripts and mapper what its player is told, as far as it has asked. */
export class Gmcp {
  readonly #link: GmcpLink;
  /** A client that names no modules gets them all. */
  #wanted: readonly GmcpMessage[] | undefined;
  #isGreeted = false;
  #name = "";
  #room: SeenRoom | undefined;
  readonly #panes = new PaneSet();
  readonly #latest = new Map<GmcpMessage, () => object>();

  constructor(link: GmcpLink) {
    this.#link = link;
  }

  tell(event: ServerEvent): void {
    if (event.type === "ready") this.#become(event.name);
    else if (event.type === "pane") this.#show(event);
    else if (event.type === "vitals") this.#update("Char.Vitals", () => charVitals(event));
    else if (event.type === "room") this.#enter(event);
    else if (event.type === "exits" && this.#room)
      this.#enter({ ...this.#room, exits: event.exits });
    else if (event.type === "bye") this.#send("Core.Goodbye", event.reason);
    else if (event.type === "text" && this.#wants("Comm.Channel.Text")) {
      const body = channelText(event, this.#name);
      if (body) this.#send("Comm.Channel.Text", body);
    }
  }

  /** Gives a client that asks late the present state. */
  catchUp(messages: readonly GmcpMessage[] = MESSAGES): void {
    for (const message of messages) {
      const body = this.#latest.get(message);
      if (body && this.#wants(message)) this.#send(message, body());
    }
    if (messages.includes("Game.Pane") && this.#wants("Game.Pane"))
      for (const pane of this.#panes.all) this.#send("Game.Pane", gamePane(pane));
  }

  /** What is unknown or malformed is ignored: GMCP has no way to complain. */
  receive(payload: Buffer): void {
    const [, name = "", json = ""] = /^(\S+)(.*)$/s.exec(payload.toString()) ?? [];
    const body = parseJson(json);
    switch (name.toLowerCase()) {
      case "core.hello":
        this.#greet(body);
        break;
      case "core.ping":
        this.#send("Core.Ping");
        break;
      case "core.supports.set":
        this.#choose(body, (isNamed) => isNamed);
        break;
      case "core.supports.add":
        this.#choose(body, (isNamed, wasWanted = false) => isNamed || wasWanted);
        break;
      case "core.supports.remove":
        this.#choose(body, (isNamed, wasWanted = true) => !isNamed && wasWanted);
        break;
    }
  }

  #greet(body: unknown): void {
    if (this.#isGreeted || typeof body !== "object" || body === null) return;
    // Clients differ on the letter case of these keys.
    const fields = Object.entries(body).map(([key, value]) => [key.toLowerCase(), value]);
    const hello = clientHello.safeParse(Object.fromEntries(fields)).data;
    this.#isGreeted = true;
    if (hello) this.#link.greeted(hello);
  }

  #choose(body: unknown, keeps: (isNamed: boolean, wasWanted?: boolean) => boolean): void {
    const modules = moduleList.safeParse(body).data;
    if (!modules) return;
    const missed = MESSAGES.filter((message) => !this.#wants(message));
    this.#wanted = MESSAGES.filter((message) =>
      keeps(
        modules.some((module) => covers(module, message)),
        this.#wanted?.includes(message),
      ),
    );
    this.catchUp(missed);
  }

  /** Another character must not be left with the last one's panes. */
  #become(name: string): void {
    if (name !== this.#name)
      for (const { id } of this.#panes.all) this.#show({ type: "pane", id, remove: true });
    this.#name = name;
  }

  #show(event: PaneEvent | PaneRemovalEvent): void {
    const dropped = this.#panes.receive(event);
    if (!this.#wants("Game.Pane")) return;
    if (dropped !== undefined) this.#send("Game.Pane", { id: dropped, remove: true });
    this.#send("Game.Pane", event.remove ? { id: event.id, remove: true } : gamePane(event));
  }

  #enter(room: SeenRoom): void {
    this.#room = room;
    this.#update("Room.Info", () => roomInfo(room));
  }

  #update(message: GmcpMessage, body: () => object): void {
    this.#latest.set(message, body);
    this.catchUp([message]);
  }

  #wants(message: GmcpMessage): boolean {
    return this.#link.isOn() && (this.#wanted?.includes(message) ?? true);
  }

  #send(name: string, body?: unknown): void {
    if (!this.#link.isOn()) return;
    // Scripts print these strings, so they must be as harmless as any other text.
    const json = JSON.stringify(body, (_key, value: unknown) =>
      typeof value === "string" ? harmlessText(value) : value,
    );
    this.#link.write(subnegotiation(GMCP, Buffer.from(json ? `${name} ${json}` : name)));
  }
}

/** "Comm 1" and "comm.channel" both cover Comm.Channel.Text. */
function covers(module: string, message: GmcpMessage): boolean {
  const [name] = module.trim().toLowerCase().split(" ");
  return `${message.toLowerCase()}.`.startsWith(`${name}.`);
}
