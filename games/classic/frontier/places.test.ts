import { expect, test } from "vitest";
import { startWilds } from "../test-support/wilds.ts";
import { hasSeenAny } from "./sites/progress.ts";

const { game, ada, goTo, hero, sites } = await startWilds({
  limits: { newcomerSeconds: 1800, newcomerChannelLinesPerMinute: 2 },
});
const [pam, pip] = [await hero("Pam"), await hero("Pip")];
const [ruin, other] = await sites("ruin", 1);
await goTo(pam, ruin);
await goTo(pip, ruin);
const former = pam.last("room")?.name;

test.each([
  ["Hearth square", "called that already"],
  ["inchmeal", "called that already"],
  ["x".repeat(33), "32 characters at most"],
  ["`quit`", "three letters or more"],
  ["Inn (ruin)", "three letters or more"],
  ["\u3164\u3164\u3164", "three letters or more"],
  ["the bullshit arms", "not fit"],
  ["Admin Office", "official"],
])("%s is no name for a place", async (name, reason) => {
  const answer = await pam.type(`name ${name}`);
  expect(answer).toContain(reason);
  expect(answer).not.toContain("for good");
});

test("only its finder names a place, once, unmuted and after a confirmation", async () => {
  expect(await pip.type("name Pipton")).toBe("That is for whoever found it first.");
  expect(await pam.type("name Pamby", "no")).toContain("nameless");
  await ada.type("@mute Pam");
  await pam.type("name Pamby", "yes");
  expect(pam.thing.parent?.name).toBe(former);
  await ada.type("@unmute Pam");
  await pam.type("north", "south", "name", "Pam's Rest", "yes");
  expect(await pam.type("name Again")).toBe("This place has its name.");
  expect(await pip.type("look")).toMatch(/^Pam's Rest \(ruin\)[\s\S]*Pam found this place/);
  expect(await ada.type("map")).toContain("Pam's Rest, found by Pam");
  await goTo(pam, other);
  expect(await pam.type("name pams rest")).toContain("called that already");
});

test("a name can be reported, and `ignore` hides it and its giver", async () => {
  await pip.type("look", "report Pam a vain name");
  expect(await ada.type("@reports 1")).toContain("named it Pam's Rest");
  await pip.type("ignore Pam");
  expect(pip.last("room")?.name).toBe(former);
  expect(JSON.stringify(pip.last("marks"))).not.toContain("Pam");
  expect(await pip.type("look", "map", "north", "exits", "look south", "south")).not.toContain(
    "Pam",
  );
  await pip.type("unignore Pam");
  expect(pip.last("room")?.name).toBe("Pam's Rest (ruin)");
});

test("for a newcomer, a name counts as a line on a channel", async () => {
  await pam.type("chat one", "chat two");
  expect(await pam.type("name Second Rest", "yes")).toMatch(/seconds|minute/);
  expect(pam.thing.parent?.name).not.toContain("Second Rest");
});

test("the credit follows a rename, and a moderator can take the name back", async () => {
  await ada.type("@forcerename Pam Peg");
  expect(await pip.type("look")).toContain("Peg found this place");
  expect(await pip.type("@unname")).not.toContain("again");
  await ada.type("@unname pam's rest");
  expect(pip.thing.parent?.name).toBe(former);
  expect(await ada.type("@audit")).toContain(`"Pam's Rest", given by Peg`);
  await goTo(pam, ruin);
  expect(await pam.type("name Pegby")).toBe("That is for whoever found it first.");
  expect(await pip.type("north", "south", "name Pipton", "yes")).toContain("so it will stay");
});

test("a name outlasts its giver and a restart", async () => {
  const { thing } = pip;
  expect(await game.turn(() => hasSeenAny(thing))).toBe(true);
  await ada.type("@eraseaccount Pip", "Pip");
  expect(await game.turn(() => hasSeenAny(thing))).toBe(false);
  await game.restart();
  expect(await (await game.join("Peg")).type("look")).toContain(
    "Somebody now forgotten found this place, and named it Pipton.",
  );
});
