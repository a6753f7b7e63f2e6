import { SetupError } from "../../../engine/core/setup-error.ts";
import { DATA_FORMAT, DataFormat } from "./data-format.ts";
import type { DataUpgrade } from "./data-upgrade.ts";
import { toFormat2 } from "./format-2.ts";

/** The first turns format 1 into format 2. Never edit one that has been released. */
const UPGRADES: readonly DataUpgrade[] = [toFormat2];

/** The upgrades that stored data of this format needs, as one. A new world has no format yet. */
export function upgradeFrom(format: number | undefined): DataUpgrade {
  if ((format ?? 0) > DATA_FORMAT)
    throw new SetupError(
      "DATA_TOO_NEW",
      `A newer release of Hearthwild has stored this world, in format ${format}, so nothing was changed.`,
      "Upgrade Hearthwild, or restore a backup made by this release.",
    );
  return (world, rows) => {
    const steps = UPGRADES.slice((format ?? DATA_FORMAT) - 1).map((step) => step(world, rows));
    if (format !== DATA_FORMAT) world.records(DataFormat).set("format", DATA_FORMAT);
    return (things) => {
      for (const finish of steps) finish(things);
    };
  };
}
