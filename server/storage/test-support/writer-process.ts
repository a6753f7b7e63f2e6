// A writer for tests to kill. It prints its progress, then the number of each commit that holds, or why one failed.
import { openStore } from "../open-store.ts";
import { silentLog } from "./databases.ts";
import { changes, note, thing } from "./rows.ts";

const where = JSON.parse(process.argv[2] ?? "");
const store = await openStore({ ...where, log: silentLog, onProgress: console.log });
process.on("uncaughtException", (error) => {
  console.log(error.message);
  process.exit(1);
});
for (let count = 1; count <= 100_000; count++) {
  const things = [thing(`coin ${count}`, null)];
  await store.commit(changes({ ...note(count), things, destroyedThings: [`coin ${count - 1}`] }));
  console.log(count);
}
await store.close();
