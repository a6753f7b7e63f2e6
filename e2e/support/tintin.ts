import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect } from "@playwright/test";

const MANUAL = new URL("../../docs/telnet.md", import.meta.url);
const SHOW_GMCP = "#event {IAC SB GMCP} {#showme {GMCP %0 %1}}";

/** TinTin++ in a terminal of its own, running the script that the manual gives to players. */
export class TinTin {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  #output = "";
  #read = 0;

  private constructor(program: string, home: string) {
    // It refuses to run on a pipe, and `script` lends it a terminal.
    const command = `stty columns 400 rows 50; exec "$TINTIN" -G start.tin`;
    this.#child = spawn("script", ["--quiet", "--flush", "--command", command, "/dev/null"], {
      cwd: home,
      env: { PATH: process.env.PATH, HOME: home, TERM: "xterm", LANG: "C.UTF-8", TINTIN: program },
    });
    this.#exited = once(this.#child, "close");
    this.#child.stdout.setEncoding("utf8").on("data", (text) => {
      this.#output += text;
    });
  }

  static async connect(program: string, home: string, port: number, command = "#session") {
    const script = /```tintin\n(.*?)```/s.exec(await readFile(MANUAL, "utf8"))?.[1];
    await mkdir(home, { recursive: true });
    const start = [script, SHOW_GMCP, `${command} game 127.0.0.1 ${port}\n`].join("\n");
    await writeFile(join(home, "start.tin"), start);
    return new TinTin(program, home);
  }

  /** All that it has shown. */
  get text() {
    return stripVTControlCharacters(this.#output);
  }

  type(line: string) {
    this.#read = this.#output.length;
    this.#child.stdin.write(`${line}\r`);
  }

  /** Waits for it to show this, after the last line that was typed. */
  async expectText(wanted: string | RegExp) {
    const shown = () => stripVTControlCharacters(this.#output.slice(this.#read));
    await expect.poll(shown, { intervals: [20, 50, 100] }).toMatch(wanted);
  }

  async answer(question: string, line: string) {
    await this.expectText(question);
    this.type(line);
  }

  async close() {
    this.#child.kill();
    await this.#exited;
  }
}
