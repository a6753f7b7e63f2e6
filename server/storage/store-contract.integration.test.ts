import { describe, test } from "vitest";
import { storeContract } from "./contract/store-contract.ts";
import { MemoryStore } from "./memory-store.ts";
import { openStore } from "./open-store.ts";
import { databases, type FreshDatabase, silentLog } from "./test-support/databases.ts";

const memory = new MemoryStore();

const stores = [
  { name: "memory", open: () => memory },
  ...databases().map(({ name, fresh }) => {
    let where: Promise<FreshDatabase> | undefined;
    return {
      name,
      async open() {
        where ??= fresh();
        return openStore({ ...(await where), log: silentLog });
      },
    };
  }),
];

describe.each(stores)("a store on $name", ({ open }) => {
  for (const { name, run } of storeContract(open)) test(name, run);
});
