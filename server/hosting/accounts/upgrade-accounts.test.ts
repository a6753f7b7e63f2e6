import { expect, test, vi } from "vitest";
import { MemoryStore } from "../../storage/memory-store.ts";
import { storedRows, yard } from "../../test-support/scenes.ts";
import stored from "../test-support/accounts-0.1.0.json" with { type: "json" };
import { server } from "../test-support/visits.ts";

/** Release 0.1.0 stored the admin Ada, who is in the world, Max, and the Cyrillic "Мах" and "ВоЬ". Each has an alias. */
const MAXS_ONE_TIME_PASSWORD = "ca72673c0d62448ca976";

async function storeOfRelease() {
  const store = new MemoryStore();
  await store.commit({ ...stored, destroyedThings: [], deletedRecords: [] });
  return store;
}

async function upgraded(limits = {}) {
  return server({ store: await storeOfRelease(), yaml: yard(""), limits });
}

test("stored aliases work, and leave the character's row", async () => {
  const { game } = await upgraded();
  const [ada, max] = [await game.join("Ada"), await game.join("Max")];
  await game.restart();
  expect(await ada.type("greet Max")).toBe('You say, "Well met, Max"');
  expect(await max.type("wave")).toBe("Max waves.");
  expect(JSON.stringify(storedRows(game))).not.toContain("Well met");
});

test("a new name cannot pass for a stored one, and stored look-alikes still log in", async () => {
  const { game, visit } = await upgraded();
  for (const name of ["Bob", "Аԁа"]) expect((await visit(name)).text()).toContain("looks too much");
  for (const name of ["Max", "Мах"]) expect((await game.join(name)).thing.name).toBe(name);
});

test("a character who cannot be read does not stop the upgrade, which runs once", async () => {
  const store = await storeOfRelease();
  const offline = stored.things.flatMap(({ id, onDemand }) => (onDemand ? id : []));
  const [readUnit, loadUnit] = [store.loadUnit.bind(store), vi.fn()];
  loadUnit.mockRejectedValue(new Error("A damaged page"));
  store.loadUnit = (id) => (offline.includes(id) ? loadUnit(id) : readUnit(id));
  const { game, visit } = await server({ store, yaml: yard("") });
  expect((await visit("ΜΑΧ")).text()).toContain("looks too much");
  loadUnit.mockClear();
  await game.restart();
  expect(loadUnit).not.toHaveBeenCalled();
});

test("a stored one-time password lasts from the upgrade", async () => {
  const { game, visit } = await upgraded({ oneTimePasswordDays: 10 / 86_400 });
  await game.tick(9);
  await game.restart();
  expect((await visit("Max", MAXS_ONE_TIME_PASSWORD)).text()).toContain("works only once");
  await game.tick();
  expect((await visit("Max", MAXS_ONE_TIME_PASSWORD)).text()).toContain("has expired");
});

test("a stored role is no change of role", async () => {
  const { game } = await upgraded();
  const ada = await game.join("Ada");
  expect(await ada.type("autoaccept on", "@audit")).toMatch(/on\.\n#1 .* resetpassword Max$/);
  expect(await ada.type("@staff")).toBe("Admins: Ada.");
});
