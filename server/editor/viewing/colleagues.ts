import QuickLRU from "quick-lru";
import type { Colleague } from "../../../shared/editor/viewing.ts";
import { areaOfDefinition } from "../../engine/compiler/definitions.ts";
import { defineService } from "../../engine/core/service.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { usernameOf } from "../../features/characters/player.ts";

/** By name, the key that each builder has open. A page that is open says so each second. */
const Open = defineService(() => new QuickLRU<string, string>({ maxSize: 1000, maxAge: 5000 }));

/** Notes what a builder has open. @returns the others who are in the same area. */
export function meetColleagues(builder: Thing, key: string): Colleague[] {
  const [open, own] = [builder.world.use(Open), usernameOf(builder)];
  open.set(own, key);
  return [...open]
    .filter(([name, at]) => name !== own && areaOfDefinition(at) === areaOfDefinition(key))
    .map(([name, at]) => ({ name, at }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
