import { RowReader } from "../../engine/core/row-reader.ts";
import { Loaded } from "../../engine/core/thing-events.ts";
import type { Module } from "../../engine/modules/module.ts";
import { noteIfTaken, noteWhatIsCarriedOff } from "../placements/carried-off.ts";
import { rowReader } from "../renames/row-reader.ts";
import { AreaReset } from "./area-reset.ts";
import { followPlan } from "./follow.ts";
import { noteHandouts } from "./litter.ts";
import { noteVacancies } from "./vacancies.ts";

export const liveUpdate: Module = {
  behaviors: [AreaReset],
  provides: [{ service: RowReader, create: rowReader }],
  listen(on) {
    noteVacancies(on);
    noteWhatIsCarriedOff(on);
    noteHandouts(on);
    on(Loaded, ({ things }) => {
      for (const thing of things) {
        noteIfTaken(thing);
        followPlan(thing);
      }
    });
  },
};
