import { expect, test, vi } from "vitest";
import { defineCommand } from "../../engine/commands/command.ts";
import { refuse } from "../../engine/core/refusal.ts";
import { Accounts } from "../../features/characters/account.ts";
import { audit, PAGE_SIZE } from "./audit.ts";
import { ADMIN_TOKEN, startTown } from "./test-support/town.ts";

const numbersIn = (page: string) =>
  [...page.matchAll(/^#(\d+)/gm)].map(([, number]) => Number(number));

test("every act is logged in the commit that holds it, with no secret", async () => {
  const { game, ada, pam } = await startTown();
  const commit = vi.spyOn(game.store, "commit");
  await pam.type(`@claim ${ADMIN_TOKEN}`);
  const reset = await ada.type(
    ...[
      "@grant Pip builder",
      "@revoke Pip",
      "@mute Pip 1h rude",
      "@unmute Pip",
      "@announce Tea is served",
    ],
    ...["@kick Pip", "@ban Pip forever very rude", "@unban Pip", "@resetpassword Pip"],
  );
  const commits = commit.mock.calls.map(([changes]) => changes);
  const changesState = ({ things, records }) =>
    things.length > 0 || records.some(({ collection }) => collection === Accounts.name);
  expect(commits.filter(changesState).length).toBe(9);
  expect(
    commits.every(({ records }) => records.some(({ collection }) => collection === "audit")),
  ).toBe(true);
  for (const secret of [ADMIN_TOKEN, reset.slice(-20)])
    expect(JSON.stringify(commits)).not.toContain(secret);

  await game.restart();
  expect((await ada.type("@audit")).replaceAll(" 2030-01-01 00:00 UTC", "").split("\n")).toEqual([
    "#1 Pam: claim, from player to admin",
    "#2 Ada: grant Pip, from player to builder",
    "#3 Ada: revoke Pip, from builder to player",
    "#4 Ada: mute Pip, for 1 hour, until 2030-01-01 01:00 UTC. Reason: rude",
    "#5 Ada: unmute Pip",
    "#6 Ada: announce, Tea is served",
    "#7 Ada: kick Pip",
    "#8 Ada: ban Pip, until further notice. Reason: very rude",
    "#9 Ada: unban Pip",
    "#10 Ada: resetpassword Pip",
  ]);
});

test("an act that is rolled back leaves no entry and no gap", async () => {
  const smite = defineCommand({
    name: "smite",
    help: "Fails.",
    run({ actor }) {
      audit(actor, { action: "smite" });
      refuse("No.");
    },
  });
  const { ada } = await startTown({ commands: [smite] });
  expect(numbersIn(await ada.type("smite", "@mute Pam", "@audit"))).toEqual([1]);
});

test("the log is read a page at a time, for everyone or for one character", async () => {
  const { game, ada, pam, pip } = await startTown();
  await game.turn(() => {
    for (let number = 1; number <= 105; number += 1)
      audit(ada.thing, { action: "poke", target: (number % 5 === 0 ? pam : pip).thing });
  });
  const list = vi.spyOn(game.store, "listRecords");
  const pagesFrom = async (line?: string): Promise<number[]> => {
    if (line === undefined) return [];
    const page = await ada.type(line);
    return [...(await pagesFrom(/@audit.*/.exec(page)?.[0])), ...numbersIn(page)];
  };
  expect(await pagesFrom("@audit")).toEqual(Array.from({ length: 105 }, (_, n) => n + 1));
  expect(await pagesFrom("@audit pam")).toEqual(Array.from({ length: 21 }, (_, n) => 5 * n + 5));
  expect(new Set(list.mock.calls.map(([, query]) => query?.limit))).toEqual(
    new Set([PAGE_SIZE + 1]),
  );
  expect(await ada.type("@audit before soon")).toContain("whole number");
});
