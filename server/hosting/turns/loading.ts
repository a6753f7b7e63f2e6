import { NotLoaded } from "../../engine/core/not-loaded.ts";
import type { TurnRunner } from "./turn-runner.ts";

/** Runs work that reads records and changes nothing, outside any turn, and again after each load that it needs. */
export async function loading<T>({ loader }: TurnRunner, work: () => T): Promise<T> {
  const endWait = loader.beginWait();
  try {
    while (true) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof NotLoaded)) throw error;
        for (const need of [error.need, ...error.others]) await loader.load(need);
      }
    }
  } finally {
    endWait();
  }
}
