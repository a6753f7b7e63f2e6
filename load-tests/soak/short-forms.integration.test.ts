import { expect, onTestFinished, test } from "vitest";
import { findPostgresPrograms } from "../../scripts/find-programs.js";
import { fairness } from "./fairness.ts";
import { kills } from "./kills.ts";
import { outage } from "./outage.ts";
import { Rig } from "./rig.ts";

function rig() {
  const made = new Rig();
  onTestFinished(() => made.close());
  return made;
}

const withPostgres = test.runIf(findPostgresPrograms());

withPostgres(
  "the world pauses and resumes whole when PostgreSQL stops, or a commit is cut",
  async () => {
    expect(await outage(rig(), { seed: 1, seconds: 1, cuts: 4 })).toContain("moves held");
  },
);

withPostgres("kills during the first start on PostgreSQL leave a whole world", async () => {
  const summary = await kills(rig(), "postgres", { seed: 1, kills: 0, worlds: 1 });
  expect(summary).toContain("2 during first starts");
});

test("five players who misbehave get nobody dropped, and leave a world that starts again", async () => {
  const plan = { seconds: 3, bots: 5, hoard: 2000, isTimed: false };
  expect(await fairness(rig(), "embedded", plan)).toContain("Nobody was dropped");
});
