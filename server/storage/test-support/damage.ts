import { open, truncate } from "node:fs/promises";
import { join } from "node:path";
import { embeddedFolder } from "../embedded/embedded-folder.ts";
import { WorkerConnection } from "../embedded/worker-connection.ts";

const PAGE_BYTES = 8192;

/** Where a row lies on disk. */
export interface Page {
  readonly file: string;
  readonly number: number;
}

/** Selects the page of a table's row. */
export function pageQuery(table: string, where: string) {
  return `select pg_relation_filepath('${table}') as file, (ctid::text::point)[0]::int as number from ${table} where ${where}`;
}

/** Runs statements on an embedded database that nobody has open. @returns the first row of each. */
export async function askEmbedded(dataDir: string, statements: string[]) {
  const connection = await WorkerConnection.open(embeddedFolder(dataDir));
  try {
    const answers = [];
    for (const statement of statements)
      answers.push((await connection.query(statement, [])).rows[0]);
    return answers;
  } finally {
    await connection.close();
  }
}

export async function spoil(folder: string, { file, number }: Page) {
  const handle = await open(join(folder, file), "r+");
  await handle.write(Buffer.alloc(PAGE_BYTES, 0xa5), 0, PAGE_BYTES, number * PAGE_BYTES);
  await handle.close();
}

/** Cuts off a page, and all after it. */
export function cutOff(folder: string, { file, number }: Page) {
  return truncate(join(folder, file), number * PAGE_BYTES);
}
