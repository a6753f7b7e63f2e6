// A writer for tests to kill. It prints its progress, then the number of each commit that holds.
import { openStore } from "../open-store.ts";
import { silentLog } from "./databases.ts";
import { changes, note, thing } from "./rows.ts";

const where = JSON.parse(process.argv[2] ?? "");
const store = await openStore({ ...where, log: silentLog, onProgress: console.log });
for (let count = 1; count <= 100_000; count++) {
  const things = [thing(`coin ${count}`, null)];
  await store.commit(changes({ ...note(count), things, destroyedThings: [`coin ${count - 1}`] }));
  console.log(count);
}
await store.close();
