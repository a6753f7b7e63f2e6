import { defineService } from "../core/service.ts";
import type { World } from "../core/world.ts";
import type { Library } from "./library.ts";

const Shelf = defineService(() => new Map<"current", Library>());

export function libraryOf(world: World): Library {
  const library = world.use(Shelf).get("current");
  if (!library) throw new Error("The world's definitions are not loaded yet.");
  return library;
}

export function replaceLibrary(world: World, library: Library): void {
  world.journal.put(world.use(Shelf), "current", library);
}
