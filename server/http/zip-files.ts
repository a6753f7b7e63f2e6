import { promisify } from "node:util";
import { crc32, deflateRaw } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";
import type { Source } from "../content/read-sources.ts";

const DEFLATED = 8;

/** The bytes of a zip archive, which holds one file in memory at a time, and compresses it on another thread. */
export async function* zipFiles(files: AsyncIterable<Source>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { file, text } of files) {
    const bytes = Buffer.from(text);
    const entry: ZipInputFile = {
      filename: file,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATED,
    };
    zip.add(entry);
    entry.ondata?.(null, await promisify(deflateRaw)(bytes), true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
