import prepareDatabases from "../../../server/storage/test-support/global-setup.ts";
import { queryOnce } from "../../../server/storage/test-support/postgres-server.ts";

/** Runs `work` with the tests' databases, which sync as a real server's do. A borrowed one that does not would flatter every figure. */
export async function withDurableDatabases(work: () => Promise<void>): Promise<void> {
  const borrowed = process.env.TEST_DATABASE_URL;
  if (borrowed && (await queryOnce(borrowed, "show fsync"))[0].fsync !== "on") {
    console.error("The PostgreSQL at TEST_DATABASE_URL has fsync off. Turn it on, or unset that.");
    process.exit(1);
  }
  const tearDown = await prepareDatabases();
  await work().finally(tearDown);
}
