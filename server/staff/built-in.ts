import type { Module } from "../engine/modules/module.ts";
import { features } from "../features/features.ts";
import { admission } from "./admission/admission-module.ts";
import { building } from "./building/building-module.ts";
import { mending } from "./mending/mending-module.ts";
import { moderation } from "./moderation/moderation-module.ts";
import { personal } from "./personal/personal-module.ts";
import { repair } from "./repair/repair-module.ts";
import { reports } from "./reports/reports-module.ts";
import { rollback } from "./rollback/rollback-module.ts";
import { scripting } from "./scripting/scripting-module.ts";
import { trail } from "./trail/trail-module.ts";

/** What every game is built on. */
export const builtIn: Module = {
  uses: [
    features,
    moderation,
    admission,
    reports,
    trail,
    building,
    scripting,
    repair,
    mending,
    personal,
    rollback,
  ],
};
