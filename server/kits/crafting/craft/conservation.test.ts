import fc from "fast-check";
import { Removing } from "hearthwild";
import { expect, test } from "vitest";
import { Crafted } from "../index.ts";
import { workshop } from "../test-support/workshop.ts";
import { Matching } from "./matching.ts";

const KINDS = ["stick", "stick", "flint", "nail", "rag", "key", "letter", "bag", "cap", "knife"];
/** How many Things each recipe takes, and how many it makes. */
const SIZES = { "w/spear": [2, 1], "w/brand": [2, 3] };

test("whatever is typed, just a recipe's ingredients end and just its products begin", async () => {
  const made = [];
  const listen = (on) => on(Crafted, (event) => void made.push(event));
  const { game, ada, give } = await workshop({ module: { listen }, limits: { carriedThings: 14 } });
  const within = (thing) => thing.children.flatMap((child) => [child, ...within(child)]);
  const census = () => new Map(within(game.room("w/shed")).map((thing) => [thing.id, thing.kind]));
  const [kind, product] = [fc.constantFrom(...KINDS), fc.constantFrom("spear", "brand")];
  const line = fc.oneof(
    { weight: 3, arbitrary: product.map((each) => `craft ${each}`) },
    fc.tuple(product, kind, kind).map(([each, a, b]) => `craft ${each} from ${a} and ${b}`),
    fc.tuple(product, kind).map(([each, a]) => `craft ${each} from all.${a}`),
    kind.map((each) => `put ${each} in bag`),
    fc.constantFrom("wear cap", "close bag", "drop all.brand", "drop all", "recipes"),
  );
  let batches = 0;
  for (const [step, [gift, typed]] of fc
    .sample(fc.tuple(fc.array(kind, { minLength: 3, maxLength: 3 }), line), {
      seed: 20,
      numRuns: 70,
    })
    .entries()) {
    if (step === 35) await game.restart();
    if (within(ada.thing).length > 12) await ada.type("remove all", "drop all");
    await give(gift.join(" "));
    const before = census();
    await ada.type(typed);
    const [after, products] = [census(), made.splice(0)];
    const ended = [...before].filter(([id]) => !after.has(id)).map(([, each]) => each);
    const [takes, makes] = SIZES[products[0]?.recipe] ?? [0, 0];
    expect([ended.length, products.length], typed).toEqual([takes, makes]);
    expect([...after.keys()].filter((id) => !before.has(id))).toEqual(
      products.map(({ item }) => item.id),
    );
    for (const dear of ["key", "letter", "knife"])
      if (!typed.includes(dear)) expect(ended).not.toContain(`w/${dear}`);
    batches += Math.sign(makes);
  }
  expect(batches).toBeGreaterThan(8);
});

test("the matching fills as many places as any sharing out could", () => {
  const counts = fc.array(fc.integer({ min: 1, max: 2 }), { minLength: 3, maxLength: 3 });
  const items = fc.array(fc.uniqueArray(fc.nat(2)), { maxLength: 6 });
  const most = ([first, ...rest], room) =>
    first
      ? Math.max(
          most(rest, room),
          ...first
            .filter((at) => room[at] > 0)
            .map((at) => 1 + most(rest, room.with(at, room[at] - 1))),
        )
      : 0;
  const property = fc.property(counts, items, (room, fits) => {
    const [slots, matching] = [room.map((count) => ({ count, items: [] })), new Matching()];
    for (const [item, choices] of fits.entries())
      matching.offer(
        item,
        choices.map((at) => slots[at]),
      );
    const placed = slots.flatMap((slot) => slot.items);
    expect(new Set(placed).size).toBe(placed.length);
    expect(placed.length).toBe(most(fits, room));
    expect(slots.every((slot, at) => slot.items.every((item) => fits[item].includes(at)))).toBe(
      true,
    );
  });
  fc.assert(property, { seed: 20, numRuns: 100 });
});

test("of hundreds of Things that fit one need, only the first few are tried", async () => {
  let asked = 0;
  const { ada, give } = await workshop({
    module: { listen: (on) => on(Removing, () => void asked++) },
  });
  await give(Array(300).fill("rag").join(" "));
  expect(await ada.type("craft brand")).toMatch(/still need something made of ash\.$/);
  expect(asked).toBe(2);
});
