import { describe, expect, test } from "vitest";
import { PASSWORD } from "../../cli/test-support/bot.ts";
import {
  ARE_YOU_THERE,
  DO,
  ECHO,
  END_OF_RECORD,
  EOR,
  GA,
  GMCP,
  IAC,
  MSSP,
  NAWS,
  SB,
  TTYPE,
  WILL,
  WONT,
} from "./codes.ts";
import { command } from "./encode.ts";
import { serveTelnet, TABLE } from "./test-support/serve-telnet.ts";
import { gmcp, terminalTypes, windowSize } from "./test-support/telnet-client.ts";

const FOREVER_MS = 600_000;

describe("a conversation", () => {
  test("needs no negotiation, from signing up to quitting", async () => {
    const ada = await (await serveTelnet()).connect();
    expect(ada.all.styled).toBe("Moorland\r\nWhat is your name? ");
    expect((await ada.type("Ada")).text).toMatch(/Create a new character\? \(yes\/no\) $/);
    ada.write(`yes\n${PASSWORD}\n${PASSWORD}\nse\nquit\n`);
    await ada.closed;
    expect(ada.all.styled).toMatch(/Open Heath.*Peat Hut.*\r\n$/s);
    expect(ada.all.styled).not.toContain("\x1b");
  });

  test("hides passwords, and ends the line that the client could not", async () => {
    const ada = await (await serveTelnet()).connect();
    await ada.type("Ada");
    expect((await ada.type("yes")).negotiations).toEqual([`WILL ${ECHO}`]);
    ada.write(command(DO, ECHO));
    const again = await ada.type(PASSWORD);
    expect([again.text, again.negotiations]).toEqual(["\nType it again: ", []]);
    expect((await ada.type(PASSWORD)).negotiations).toEqual([`WONT ${ECHO}`]);
    expect((await ada.type("password")).negotiations).toEqual([`WILL ${ECHO}`]);
    expect(ada.all.text).not.toContain(PASSWORD);
  });

  test("keeps the echo off through wrong passwords, at login and in play", async () => {
    const { join, connect } = await serveTelnet();
    const ada = await join("Ada");
    await ada.type("password");
    expect((await ada.type("mistyped")).negotiations).toEqual([]);
    expect((await ada.type("")).negotiations).toEqual([`WONT ${ECHO}`]);

    const visitor = await connect();
    await visitor.type("Ada");
    for (let tries = 0; tries < 5; tries += 1) {
      const { negotiations, text } = await visitor.type("swordfish");
      expect([negotiations, text]).toEqual([[], expect.stringMatching(/Password: $/)]);
    }
  });

  test("has one prompt for each line, with vitals, ended by GA or EOR", async () => {
    const ada = await (await serveTelnet()).join("Ada");
    expect([...(await ada.type("")).bytes]).toEqual([...Buffer.from("> "), IAC, GA]);
    expect((await ada.type("say hi")).text).toBe('You say, "hi"\n> ');
    ada.write(command(DO, END_OF_RECORD));
    const { text, bytes } = await ada.type("bleed");
    expect([text, ...bytes.subarray(-2)]).toEqual(["health 9/12 > ", IAC, EOR]);
  });

  test("puts unasked text on a new line, and repeats the prompt or question", async () => {
    const { game, join } = await serveTelnet();
    const bob = await game.join("Bob");
    const ada = await join("Ada");
    const [inPlay] = await Promise.all([ada.hear(), bob.type("say hi")]);
    expect(inPlay.text).toBe('\nBob says, "hi"\n> ');
    const question = (await ada.type("password")).text;
    const [asking] = await Promise.all([ada.hear(), bob.type("say hi")]);
    expect(asking.text).toBe(`\nBob says, "hi"\n${question}`);
    ada.write(command(ARE_YOU_THERE));
    expect((await ada.hear()).text).toBe(`\nStill here.\n${question}`);
  });

  test("carries no player's escape codes or telnet commands to another", async () => {
    const { join } = await serveTelnet();
    const [ada, bob] = [await join("Ada", command(DO, GMCP)), await join("Bob")];
    bob.write("say \x1b[2Ja\x07\u009b31m", Buffer.of(IAC, IAC, WILL, ECHO), "ÿz\r\n");
    const heard = await ada.hear(({ text }) => /Bob says.*> $/s.test(text));
    expect(heard.negotiations).toEqual([]);
    expect(heard.styled).toContain('"a\ufffd\ufffdÿz"');
    expect(heard.gmcp("Comm.Channel.Text")[0].text).toBe('Bob says, "a\ufffd\ufffdÿz"');
  });
});

describe("the screen", () => {
  test("is wrapped by display width as its size changes, except for tables", async () => {
    const ada = await (await serveTelnet()).join("Ada", command(WILL, NAWS), windowSize(20));
    const line = "say 世界世界 世界世界 世界";
    expect((await ada.type(line)).text).toBe('You say, "世界世界\n世界世界 世界"\n> ');
    expect((await ada.type("sketch")).text).toContain(TABLE);
    ada.write(windowSize(255));
    expect((await ada.type(line)).text).toBe('You say, "世界世界 世界世界 世界"\n> ');
  });

  test.each([
    { types: ["MUDLET", "ANSI", "MTTS 13"], colors: true, art: true },
    { types: ["MUDLET", "ANSI", "MTTS 77"], colors: false, art: false },
    { types: ["MUDLET", "DUMB", "MTTS 4"], colors: false, art: true },
    { types: ["xterm", "xterm"], colors: true, art: true },
    { types: ["dumb", "dumb"], colors: false, art: true },
  ])("of $types is known before the greeting", async ({ types, colors, art }) => {
    const ada = (await serveTelnet({}, FOREVER_MS)).open();
    await ada.hear(({ negotiations }) => negotiations.includes(`DO ${TTYPE}`));
    ada.write(terminalTypes(...types));
    const greeting = await ada.hear();
    expect(greeting.styled.includes("\x1b[1mMoorland")).toBe(colors);
    await ada.signUp("Ada");
    expect((await ada.type("sketch")).text).toBe(
      `${art ? "/\\_/\\\n" : ""}${TABLE}\nYou sketch.\n> `,
    );
    expect(ada.all.styled.includes("\x1b")).toBe(colors);
  });

  test("is not waited for if the client will not tell, or types ahead", async () => {
    const { connect } = await serveTelnet({}, FOREVER_MS);
    for (const opening of [command(WONT, TTYPE), Buffer.from("Ada\n")])
      expect((await connect(opening)).all.text).toContain("What is your name?");
  });
});

test("MSSP gives the game's own figures", async () => {
  const before = Math.floor(Date.now() / 1000);
  const { host, join, connect } = await serveTelnet();
  await join("Ada");
  const crawler = await connect();
  crawler.write(command(DO, MSSP));
  const [report = ""] = (await crawler.hear((heard) => heard.payloads(MSSP).length > 0)).payloads(
    MSSP,
  );
  const facts = Object.fromEntries(report.split("\x01").map((pair) => pair.split("\x02")));
  const CODEBASE = `Hearthwild ${host.status().version}`;
  expect(facts).toMatchObject({ NAME: "Moorland", PLAYERS: "1", CODEBASE });
  expect(Number(facts.UPTIME)).toBeGreaterThanOrEqual(before);
  expect(Number(facts.UPTIME)).toBeLessThanOrEqual(Date.now() / 1000);
});

describe("limits", () => {
  test("a long line is refused before it ends, and the next one runs", async () => {
    const ada = await (await serveTelnet({ lineLength: 20 })).join("Ada");
    expect((await ada.type("x".repeat(21))).text).toMatch(/at most 20 characters\.\n> $/);
    ada.write("x".repeat(5000));
    expect((await ada.hear()).text).toContain("at most 20 characters");
    expect((await ada.type("xx\r\nsay hi")).text).toBe('You say, "hi"\n> ');
  });

  test("lines beyond the queue are refused, and the rest run", async () => {
    const ada = await (await serveTelnet({ commandBurst: 5, queuedCommands: 3 })).join("Ada");
    ada.write("say hi\n".repeat(20));
    const { text } = await ada.hear((heard) => /"hi"\n> $/.test(heard.text));
    const [ran, refused] = [/You say/g, /limit is 20 commands/g].map(
      (sign) => text.match(sign)?.length ?? 0,
    );
    expect(refused).toBeGreaterThan(0);
    expect(Number(ran) + Number(refused)).toBe(20);
  });

  test("a large subnegotiation is refused, and an endless one ends the connection", async () => {
    const ada = await (await serveTelnet({ frameBytes: 100 })).connect();
    ada.write(gmcp("x".repeat(101)));
    expect((await ada.hear()).text).toMatch(/at most 100 bytes\.\nWhat is your name\? $/);
    ada.write(command(SB, GMCP), "x".repeat(1601));
    await ada.closed;
  });

  test("a connection beyond the cap is told so, until another ends", async () => {
    const { host, connect, open } = await serveTelnet({ connectionsPerAddress: 1 });
    const first = await connect();
    const second = open();
    await second.closed;
    expect(second.all.text).toBe("The limit of 1 connections from one address was met.\n");
    first.socket.resetAndDestroy();
    await expect.poll(() => host.status().sessions).toBe(0);
    await connect();
  });

  test("a client that never reads is dropped to link-dead", async () => {
    const { game, host, logged, join } = await serveTelnet({ unsentBytes: 1000 });
    (await join("Ada")).socket.pause();
    const ada = game.character("Ada");
    const spans = ["x".repeat(200_000)];
    for (let sent = 0; sent < 500 && logged.length === 0; sent += 1)
      await game.turn(() => ada.send({ type: "text", channel: "info", preformatted: true, spans }));
    expect(logged).toMatchObject([{ limit: "unsentBytes" }]);
    await expect.poll(() => host.status().players).toBe(0);
    expect(ada.parent?.name).toBe("Open Heath");
  });

  test("a silent player outlasts the ping timeout", async () => {
    const { host, join } = await serveTelnet({ pingTimeoutSeconds: 1 });
    const ada = await join("Ada");
    const since = host.status().uptimeSeconds;
    await expect.poll(() => host.status().uptimeSeconds).toBeGreaterThan(since + 1);
    expect((await ada.type("say hi")).text).toBe('You say, "hi"\n> ');
  });
});
