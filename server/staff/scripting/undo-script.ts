import { UndoBinding } from "../../engine/chains/handler.ts";
import { coreSays } from "../../engine/core/core-sentences.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { hasSeen } from "../../features/atlas/atlas.ts";
import { Player } from "../../features/characters/player.ts";
import { destinationOf, exitToward } from "../../features/space/exit.ts";
import { report } from "./faults.ts";
import type { ScriptContext } from "./script.ts";

/** At these a player may have parted with something, for which the script was to answer. */
const DEALS = ["used", "item_offered", "item_received", "bought", "sold"];

/** Takes back the binding of a script that has failed, with any price, and then tells of the fault that was noted. */
export class UndoScript extends UndoBinding {
  readonly #context: ScriptContext;

  constructor(context: ScriptContext) {
    super(coreSays.fault());
    this.#context = context;
  }

  /** Whoever only walks by or speaks has asked nothing of the script, so their command stands. */
  override explain(actor?: Thing): void {
    const { binding, label, cancel } = this.#context;
    report(this.#context);
    if (!actor?.has(Player) || label !== undefined) return;
    if (DEALS.includes(binding.on)) refuse(this.said);
    if (binding.on === "asked") super.explain(actor);
    if (cancel && !isRetreat(actor, this.#context)) cancel(this.said);
  }
}

/** A broken guard opens no new ground, but nor does it shut anyone in. */
function isRetreat(player: Thing, { direction }: ScriptContext): boolean {
  const exit = player.parent && direction && exitToward(player.parent, direction);
  const beyond = exit ? destinationOf(exit) : undefined;
  return beyond !== undefined && hasSeen(player, beyond);
}
