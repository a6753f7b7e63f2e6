import { expect, test } from "@playwright/test";
import { CliProcess } from "../server/cli/test-support/cli-process.ts";
import { flagsFor, ServerProcess } from "../server/cli/test-support/server-process.ts";
import { freshPostgres, hasPostgres } from "../server/storage/test-support/databases.ts";
import { GamePage } from "./pages/game-page.ts";

test("a page carries on by itself when a standby takes over", { tag: "@once" }, async ({
  page,
}) => {
  test.skip(!hasPostgres(), "A standby needs PostgreSQL");
  const database = await freshPostgres();
  const first = await ServerProcess.start(database);
  const flags = ["--standby", "--port", new URL(first.url).port];
  const standby = new CliProcess(["start", ...flagsFor({ ...database, flags })]);
  try {
    const ada = new GamePage(page);
    await ada.open(first.url);
    await ada.signUp("Ada");
    await ada.type("get quill");
    await ada.stream.expectText("You take a goose quill.");
    await expect.poll(() => standby.stderr).toContain("Standing by");

    await first.kill();
    await expect(ada.connection).toHaveText("Reconnecting");
    await expect(ada.connection).toHaveText("Connected");
    await ada.type("drop quill");
    await ada.stream.expectText("You drop a goose quill.");
  } finally {
    await Promise.all([first.kill(), standby.stop("SIGKILL")]);
  }
});
