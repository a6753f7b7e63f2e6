import { MayActOn } from "../../engine/chains/run-chain.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { roomOf } from "../../features/space/room.ts";
import { Budgets, STEPS } from "./budget.ts";
import { fault } from "./sandbox.ts";
import type { ScriptContext } from "./script.ts";

/** What one run may do. */
const MOST = { questions: 10_000, actions: 100, "characters of text": 20_000 } as const;

/** One run of a script, as the world sees it. The script knows each Thing by a number, and can name no other. */
export class Scene {
  readonly context: ScriptContext;
  /** A handler that it called has ended the chain. */
  endsChain = false;
  /** The reason that it gave to `cancel`, or that a handler did. */
  cancellation: Parameters<NonNullable<ScriptContext["cancel"]>>[0] | undefined;
  readonly #things: Thing[] = [];
  readonly #numbers = new Map<Thing, number>();
  readonly #counts = { questions: 0, actions: 0, "characters of text": 0 };

  constructor(context: ScriptContext) {
    // It is passed on only if the script reaches its end.
    const cancel: ScriptContext["cancel"] = (reason) => {
      this.cancellation ??= reason;
    };
    this.context = { ...context, cancel: context.cancel && cancel };
    this.numberOf(context.self);
  }

  numberOf(thing: Thing): number {
    const number = this.#numbers.get(thing) ?? this.#things.push(thing) - 1;
    this.#numbers.set(thing, number);
    return number;
  }

  thingAt(number: number): Thing {
    return this.#things[number] ?? fault("There is no such Thing.");
  }

  /** Not once it is gone, nor once it has left the draft that the script is in. */
  mayTouch(thing: Thing): boolean {
    return thing.exists && thing.world.use(MayActOn)(this.context.self, thing);
  }

  count(what: keyof typeof MOST, amount = 1): void {
    this.#counts[what] += amount;
    if (this.#counts[what] > MOST[what])
      fault(
        `It went past ${MOST[what].toLocaleString("en")} ${what}, which is the limit for one run.`,
      );
  }

  /** An action costs more in a crowd, since all who are there may hear of it. */
  countAction(): void {
    this.count("actions");
    const crowd = roomOf(this.context.self)?.children.length ?? 0;
    this.spend(STEPS.action + crowd * STEPS.bystander);
  }

  spend(steps: number): void {
    const { world, self } = this.context;
    const budget = world.use(Budgets);
    budget.spend(self.area, steps);
    if (budget.leftInTurn <= 0) fault(TURN_IS_SPENT);
  }
}

export const TURN_IS_SPENT =
  "The scripts of this one turn have together taken too many steps. There are too many here, or they set each other off.";
