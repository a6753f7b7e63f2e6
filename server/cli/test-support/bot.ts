import { ofType, TestClient, textOf } from "../../transports/test-support/test-client.ts";

export const PASSWORD = "seven lanterns lit";

/** A player on a real socket: `const ada = await Bot.signUp(url, "Ada")`. */
export class Bot extends TestClient {
  /** Makes a character, taking the first choice of each question. */
  static async signUp(url: string, name: string, password = PASSWORD) {
    const bot = await Bot.connect(url);
    if (await bot.tryToEnter(name, password, { create: true })) return bot;
    throw new Error(`${name} could not sign up:\n${bot.frames.join("\n")}`);
  }

  static async logIn(url: string, name: string, password = PASSWORD) {
    const bot = await Bot.connect(url);
    if (await bot.tryToEnter(name, password, { create: false })) return bot;
    throw new Error(`${name} could not log in:\n${bot.frames.join("\n")}`);
  }

  static async resume(url: string, token: string) {
    const bot = await Bot.connect(url);
    bot.sendFrame({ type: "resume", token });
    const answer = await Promise.race([bot.waitFor("ready"), bot.waitFor("error")]);
    if (answer.type === "error") throw new Error(answer.message);
    return bot;
  }

  /** The newest resume token. */
  get token() {
    const ready = this.last("ready");
    if (!ready) throw new Error("This bot has not logged in.");
    return ready.token;
  }

  /** Answers the login's questions. False if one is asked twice, or the name is new or known against `create`. */
  async tryToEnter(name: string, password: string, { create }: { create: boolean }) {
    const answered = new Set<string>();
    await this.waitFor("ask");
    for (let ask = this.last("ask"); ask && !answered.has(ask.field); ask = this.last("ask")) {
      if (ask.field === "create" && !create) return false;
      if (ask.field === "password" && create && !answered.has("create")) return false;
      answered.add(ask.field);
      const from = this.events.length;
      await this.send(ask.secret ? password : (ask.choices?.[0] ?? name));
      const next = await Promise.race([
        this.waitFor("ready", undefined, from),
        this.waitFor("ask", undefined, from),
      ]);
      if (next.type === "ready") return true;
    }
    return false;
  }

  /** Types a line, and returns what the player then read. */
  async type(line: string) {
    return textOf(await this.send(line));
  }

  /** The names of what the character carries. */
  async carried() {
    const inventory = ofType(await this.send("inventory"), "inventory").at(-1);
    if (!inventory) throw new Error("`inventory` sent no inventory event.");
    return inventory.items.map(({ name }) => name);
  }

  async look() {
    const room = ofType(await this.send("look"), "room").at(-1);
    if (!room) throw new Error("`look` sent no room event.");
    return room;
  }
}
