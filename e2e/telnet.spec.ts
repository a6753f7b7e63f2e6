import { writeFile } from "node:fs/promises";
import { needProgram } from "../scripts/test-support/need-program.ts";
import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { makeCertificate } from "../server/test-support/certificates.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { serveGame } from "./support/serve-game.ts";
import { TinTin } from "./support/tintin.ts";

const test = base.extend<{ tintin: TinTin; overTls: TinTin }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  overTls: async ({}, use, info) => {
    const program = needProgram("tt++", info);
    const pem = info.outputPath("game.pem");
    await writeFile(pem, Object.values(await makeCertificate(info)));
    const files = ["--telnet-tls-cert", pem, "--telnet-tls-key", pem];
    const server = await serveGame("--telnet-tls-port", "0", ...files);
    const port = Number(/^Telnet over TLS is open on .*, port (\d+)/m.exec(server.cli.stdout)?.[1]);
    const tintin = await TinTin.connect(program, info.outputPath("home"), port, "#ssl");
    await use(tintin);
    await tintin.close();
    await server.kill();
  },
  tintin: async ({ server }, use, info) => {
    const program = needProgram("tt++", info);
    const tintin = await TinTin.connect(program, info.outputPath("home"), server.telnetPort);
    await use(tintin);
    await tintin.close();
  },
});

test("TinTin++ signs up, plays and receives GMCP beside a browser player", async ({
  tintin,
  player,
  newName,
}) => {
  const name = newName();
  await tintin.answer("What is your name?", name);
  await tintin.answer("(yes/no)", "yes");
  await tintin.answer("Choose a password:", PASSWORD);
  await tintin.answer("Type it again:", PASSWORD);
  await tintin.expectText(/GMCP Room\.Info \{num\}\{\d+\}.*\{name\}\{Candle Square\}/);
  await expect(await player.pane("Here")).toContainText(name);

  tintin.type("say Good evening, café");
  await player.stream.expectText(`${name} says, "Good evening, café"`);
  await player.type("say Well met");
  await tintin.expectText(`GMCP Comm.Channel.Text {channel}{say}{talker}{${player.name}}`);
  await tintin.expectText(new RegExp(`^\\s*${player.name} says, "Well met"`, "m"));

  tintin.type("suffer soot");
  await tintin.expectText("GMCP Char.Vitals {wick}{9}{maxwick}{12}{tallow}{30}{maxtallow}{80}");
  await tintin.expectText("wick 9/12 tallow 30/80 >");

  // The second time that input is hidden is the one that a strict negotiator gets wrong.
  tintin.type("password");
  await tintin.answer("Your current password:", PASSWORD);
  await tintin.answer("Choose a password:", `new ${PASSWORD}`);
  await tintin.answer("Type it again:", `new ${PASSWORD}`);
  await tintin.answer("has been changed", "north");
  await player.stream.expectText(`${name} leaves north.`);
  await tintin.answer("{name}{Wick Lane}", "#map list");
  await tintin.expectText(/x: +0 +y: +-1 +z: +0 +name: Candle Square/);
  expect(tintin.text).toContain("suffer soot");
  expect(tintin.text).not.toContain(PASSWORD);
});

test("TinTin++ plays over TLS, compressed and in UTF-8, to the last words", {
  tag: "@once",
}, async ({ overTls: tintin }) => {
  await tintin.answer("What is your name?", "Ada");
  await tintin.answer("(yes/no)", "yes");
  await tintin.answer("Choose a password:", PASSWORD);
  await tintin.answer("Type it again:", PASSWORD);
  await tintin.answer("Candle Square", "say café ×2");
  await tintin.answer('You say, "café ×2"', "#info mccp");
  await tintin.answer("#INFO MCCP2: TOTAL IN:", "quit");
  await tintin.expectText(/GMCP Core\.Goodbye.*DIED/s);
  expect(tintin.text).not.toMatch("COMPRESSION ERROR");
  expect(tintin.text).not.toContain(PASSWORD);
});
