import { PassThrough, Readable, Writable } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { Envelope } from "../../engine/core/session.ts";
import { PASSWORD, server, signUp } from "../../hosting/test-support/visits.ts";
import { echo, paragraph } from "../test-support/echo.ts";
import { ConsoleSession } from "./console-session.ts";

class Capture extends Writable {
  text = "";

  override _write(chunk: Buffer, _encoding: string, done: () => void) {
    this.text += chunk;
    done();
  }
}

async function pipeThrough(chunks: Iterable<string | Buffer>) {
  const output = new Capture();
  await echo(new ConsoleSession(Readable.from(chunks, { objectMode: false }), output, 4000));
  return output.text;
}

function terminal() {
  const keys = Object.assign(new PassThrough(), { isTTY: true });
  const screen = Object.assign(new Capture(), { isTTY: true, columns: 20, getColorDepth: () => 4 });
  return { keys, screen, session: new ConsoleSession(keys, screen, 4000) };
}

test("a long piped script is read whole, in order", async () => {
  const lines = Array.from({ length: 20_000 }, (_, index) => `say ${index}\n`);
  expect(await pipeThrough([lines.join("")])).toBe(lines.join(""));
});

test("CRLF, no last line end and a character split across chunks make no difference", async () => {
  const bytes = [...Buffer.from("say héllo\r\nlook")].map((byte) => Buffer.from([byte]));
  expect(await pipeThrough(bytes)).toBe("say héllo\nlook\n");
});

test("a line over the limit is refused, and the next one runs", async () => {
  expect(await pipeThrough([`${"x".repeat(4001)}\nlook\n`])).toMatch(
    /at most 4000 characters\.\nlook\n$/,
  );
});

test("a pipe gets plain text, questions with their choices, and no structured events", () => {
  const output = new Capture();
  new ConsoleSession(new PassThrough(), output, 4000).send([
    new Envelope({
      type: "text",
      channel: "info",
      spans: [{ text: "Loft\x1b[2J", style: "title" }],
    }),
    new Envelope({ type: "inventory", items: [] }),
    new Envelope({ type: "ask", field: "calling", label: "Calling?", choices: ["smith", "scout"] }),
  ]);
  expect(output.text).toBe("Loft\nCalling? (smith/scout)\n");
});

test("a closed pipe ends the session", async () => {
  const output = new Capture();
  const session = new ConsoleSession(new PassThrough(), output, 4000);
  const reading = session.read();
  output.destroy(new Error("EPIPE"));
  expect(await reading).toBeUndefined();
  expect(session.connected).toBe(false);
});

test("a paste goes in at the cursor", async () => {
  const { keys, session } = terminal();
  keys.write("say !\x1b[Dhéllo\r");
  expect(await session.read()).toMatchObject({ text: "say héllo!" });
});

test("typing works again after Ctrl-Z and fg", async () => {
  const { keys, session } = terminal();
  const kill = vi.spyOn(process, "kill").mockReturnValue(true);
  onTestFinished(() => kill.mockRestore());
  keys.write("\x1a");
  await vi.waitFor(() => expect(kill).toHaveBeenCalledWith(process.pid, "SIGTSTP"));
  process.emit("SIGCONT");
  keys.write("look\r");
  expect(await session.read()).toMatchObject({ text: "look" });
});

test("a terminal gets colours and wrapping, and a half-typed line survives new text", async () => {
  const { keys, screen, session } = terminal();
  keys.write("say hel");
  await expect.poll(() => screen.text).toContain("say hel");
  const spans = ["The wind carries in ", { text: "a leaf", style: "item" }] as const;
  session.send([new Envelope({ type: "text", channel: "info", spans })]);
  expect(screen.text.split("carries in\n\x1b[33ma leaf\x1b[39m\n")[1]).toContain("> say hel");
  keys.write("lo\r");
  expect(await session.read()).toEqual({ type: "command", text: "say hello" });
});

test("a secret is never shown: not as it is typed, on a redraw, or from the history", async () => {
  const { keys, screen, session } = terminal();
  keys.write("password\r");
  await session.read();
  session.send([
    new Envelope({ type: "ask", field: "password", label: "Password:", secret: true }),
  ]);
  keys.write("hunter");
  await expect.poll(() => keys.readableLength).toBe(0);
  session.send([paragraph("A bell rings.")]);
  expect(screen.text).toMatch(/A bell rings\.\nPassword: $/);
  keys.write("22\r");
  expect(await session.read()).toMatchObject({ text: "hunter22" });
  keys.write("\x1b[A\r");
  expect(await session.read()).toMatchObject({ text: "password" });
  expect(screen.text).not.toContain("hunter");
});

test("secrets that are pasted ahead or typed again stay hidden, and then typing shows", async () => {
  const { game, visit } = await server();
  await visit(...signUp("Ada"));
  const { keys, screen, session } = terminal();
  screen.columns = 80;
  void game.running.sessions.acceptAs(session, { name: "Ada" });
  keys.write(`password\rmistyped\r${PASSWORD}\rswordfish\rswordfish\r`);
  await expect.poll(() => screen.text).toMatch(/has been changed|no command/);
  await game.settle();
  expect(screen.text).not.toMatch(/mistyped|correct|swordfish/);
  keys.write("say hel");
  await expect.poll(() => screen.text).toContain("say hel");
  expect(stripVTControlCharacters(screen.text)).toMatch(/> say hel$/);
  session.disconnect();
});

test("the admin token stays out of the history", async () => {
  const { keys, session } = terminal();
  keys.write("look\r@claim open-the-gate\r\x1b[A\r");
  const lines = [await session.read(), await session.read(), await session.read()];
  expect(lines.at(-1)).toMatchObject({ text: "look" });
});

test.each([
  ["Ctrl-C", "\x03"],
  ["Ctrl-D", "\x04"],
])("%s ends the input, and the goodbye is still shown", async (_name, key) => {
  const { keys, screen, session } = terminal();
  keys.write(key);
  expect(await session.read()).toBeUndefined();
  session.send([paragraph("Goodbye.")]);
  expect(screen.text).toMatch(/Goodbye\.\n$/);
});
