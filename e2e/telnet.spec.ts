import { needProgram } from "../scripts/test-support/need-program.ts";
import { PASSWORD } from "../server/cli/test-support/bot.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { TinTin } from "./support/tintin.ts";

const test = base.extend<{ tintin: TinTin }>({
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
