import { exportableDefinitions } from "../../content/exportable.ts";
import type { Definitions } from "../../engine/compiler/definitions.ts";
import type { World } from "../../engine/core/world.ts";
import { FileLayer } from "../../features/blueprint/layers.ts";
import { withBuildersRenames } from "../../features/renames/builders-renames.ts";

export interface StoredDefinitions {
  /** The world files, as last applied. */
  readonly files: Definitions;
  /** Those, with builders' changes. */
  readonly authored: Definitions;
  /** Gives files the keys that builders have since changed, as these two have them. */
  withNewKeys(files: Definitions): Definitions;
}

export function storedDefinitions(world: World): StoredDefinitions {
  return {
    files: world.records(FileLayer).entries(),
    authored: exportableDefinitions(world),
    withNewKeys: (files) => withBuildersRenames(world, files),
  };
}
