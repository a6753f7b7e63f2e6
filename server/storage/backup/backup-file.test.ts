import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { changes, note, thing } from "../test-support/rows.ts";
import { readBackup, writeBackup } from "./backup-file.ts";

const LABEL = { game: "basic", release: "1.2.3", madeAt: "2030-01-01T00:00:00.000Z" };
const PAGES = [
  changes({ things: [thing("a", null, { own: JSON.parse('{"__proto__":{"n":"\\u2028🔥"}}') })] }),
  note("é"),
  changes({ destroyedThings: ["b"], deletedRecords: [{ collection: "c", key: "k" }] }),
];
const whole = await buffer(writeBackup(LABEL, Readable.from(PAGES)));
const lines = gunzipSync(whole).toString().trimEnd().split("\n");

async function read(bytes) {
  const { label, pages } = await readBackup("it", Readable.from([bytes]));
  return { label, pages: await Readable.from(pages).toArray() };
}

test("what was written is read back", async () => {
  const pages = [...PAGES, note("é🔥".repeat(20_000))];
  const bytes = await buffer(writeBackup(LABEL, Readable.from(pages)));
  expect(JSON.stringify(await read(bytes))).toBe(JSON.stringify({ label: LABEL, pages }));
});

test("a file that is cut off anywhere is refused", async () => {
  for (let length = 0; length < whole.length; length += 1)
    await expect(read(whole.subarray(0, length))).rejects.toThrow(/cut off|not a Hearthwild/);
});

test("a changed byte anywhere past the gzip header is refused", async () => {
  for (let at = 10; at < whole.length; at += 1) {
    const bytes = Buffer.from(whole);
    bytes[at] ^= 0xff;
    await expect(read(bytes)).rejects.toHaveProperty("code", expect.stringMatching(/^BACKUP_/));
  }
});

test.each([
  ["without a page", lines.toSpliced(1, 1), "BACKUP_DAMAGED"],
  ["without its last line", lines.slice(0, -1), "BACKUP_DAMAGED"],
  ["twice over", [...lines, ...lines], "BACKUP_DAMAGED"],
  ["with a bad row", lines.with(1, lines[1].replace('"kind"', '"sort"')), "BACKUP_DAMAGED"],
  ["from a later release", lines.with(0, lines[0].replace(":1,", ":2,")), "BACKUP_TOO_NEW"],
  ["of something else", ["dear diary"], "BACKUP_UNKNOWN"],
])("a sound gzip file %s is refused", async (_name, edited, code) => {
  await expect(read(gzipSync(edited.join("\n")))).rejects.toMatchObject({ code });
});

test("a backup that was unpacked is told from a damaged one", async () => {
  await expect(read(gunzipSync(whole))).rejects.toThrow("gzip it again");
});

test("a failure of the database fails the stream, which is never ended as if whole", async () => {
  async function* failing() {
    yield PAGES[0];
    throw new Error("The database is away");
  }
  await expect(buffer(writeBackup(LABEL, failing()))).rejects.toThrow("away");
});
