import { plainWords } from "../../engine/core/readers.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { Unloadable } from "../../engine/core/set-aside.ts";
import type { Module } from "../../engine/modules/module.ts";
import type { Limits } from "../limits/limits.ts";
import type { Bill, TurnRunner } from "../turns/turn-runner.ts";
import { contextUntil } from "./context.ts";
import { InFlight } from "./in-flight.ts";
import type { OutsideTurns } from "./outside-turns.ts";
import { RouteRates } from "./route-rates.ts";
import { receive } from "./route-request.ts";
import { type Answer, answerOf, refusal, responseTo } from "./route-response.ts";
import { type Match, RouteTable, segmentsOf } from "./route-table.ts";
import { withinSeconds } from "./time-limit.ts";

export const ROUTES_PATH = "/game";

/** What the server knows of a request that the request itself does not say. */
export interface Caller {
  /** As the limits count it. */
  readonly address: string;
  /** What stands in the URL before `/game`, if the server is mounted under a path. */
  readonly prefix?: string;
}

interface Call extends Match {
  readonly sent: Request;
  readonly address: string;
  readonly bill: Bill;
  hasBegun?: boolean;
}

/** Answers requests with a game's routes. */
export class Routes {
  readonly #table: RouteTable;
  readonly #runner: TurnRunner;
  readonly #turns: OutsideTurns;
  readonly #limits: Limits;
  readonly #rates: RouteRates;
  readonly #inFlight = new InFlight();
  #isStopping = false;

  constructor(modules: readonly Module[], turns: OutsideTurns, limits: Limits) {
    this.#table = new RouteTable(modules);
    this.#runner = turns.runner;
    this.#turns = turns;
    this.#limits = limits;
    this.#rates = new RouteRates(limits);
  }

  /** Never rejects. A refusal leaves the request's body unread. */
  async fetch(request: Request, caller: Caller): Promise<Response> {
    return responseTo(request, await this.#answer(request, caller));
  }

  /** Refuses new requests, and lets those that are under way finish for so long. */
  stop(seconds: number): Promise<void> {
    this.#isStopping = true;
    return this.#inFlight.drain(seconds);
  }

  async #answer(sent: Request, { address, prefix = "" }: Caller): Promise<Answer> {
    const match = this.#find(sent, prefix + ROUTES_PATH);
    if ("status" in match) return match;
    const unavailable = this.#unavailable();
    if (unavailable) return unavailable;
    const admission = this.#rates.admit(address);
    if (typeof admission === "string")
      return refusal(429, "too_many_requests", admission, { "retry-after": "1" });

    const call: Call = { ...match, sent, address, bill: admission.bill };
    return this.#inFlight
      .run((controller) =>
        withinSeconds(this.#limits.routeSeconds, controller, () =>
          this.#run(call, controller.signal),
        ),
      )
      .catch((error: unknown) => this.#unavailable() ?? this.#tooLate(call, error))
      .finally(admission.end);
  }

  #find({ url, method }: Request, base: string): Match | Answer {
    const path = pathWithin(base, new URL(url).pathname);
    const matches = path ? this.#table.matching(path) : [];
    if (matches.length === 0) {
      const isDoubled =
        path && this.#table.matching([...segmentsOf(ROUTES_PATH), ...path]).length > 0;
      const cure = isDoubled
        ? ` Leave ${ROUTES_PATH} out of its key, since the server adds that.`
        : "";
      return refusal(404, "not_found", `This game has no such route.${cure}`);
    }
    const match = matches.find(
      (each) => each.method === method || (method === "HEAD" && each.method === "GET"),
    );
    const ownHead = matches.find((each) => method === "HEAD" && each.method === method);
    const methods = matches.flatMap((each) =>
      each.method === "GET" ? ["GET", "HEAD"] : each.method,
    );
    const allow = [...new Set(methods)].join(", ");
    return ownHead ?? match ?? refusal(405, "bad_method", `This route takes ${allow}.`, { allow });
  }

  async #run(call: Call, signal: AbortSignal): Promise<Answer> {
    const { route, params, address, bill } = call;
    const whole = await receive(call.sent, this.#limits.routeBodyBytes, signal);
    if ("status" in whole) return whole;
    signal.throwIfAborted();
    call.hasBegun = true;
    let answer: Answer;
    try {
      const turn = this.#turns.newLine(bill);
      const context = { ...contextUntil(signal, this.#runner, turn), params, address };
      const returned = await route(whole.request, context);
      answer = await answerOf(returned, this.#limits.routeResponseBytes, signal);
    } catch (error) {
      signal.throwIfAborted();
      answer = whole.isBadBody(error)
        ? refusal(400, "bad_body", "The request's body is not in the form that this route takes.")
        : this.#failed(call, error);
    }
    // Between turns, and in one that refused, a route can see what other turns have yet to save.
    await this.#runner.committer.saved();
    return answer;
  }

  #unavailable(): Answer | undefined {
    const cause = this.#isStopping ? "The server is stopping." : this.#runner.storage.trouble;
    return cause ? refusal(503, "unavailable", cause, { "retry-after": "5" }) : undefined;
  }

  /** The log names the route's key and not the URL, which may hold a secret. */
  #failed({ key }: Call, err: unknown): Answer {
    if (err instanceof Refusal && !(err instanceof Unloadable))
      return refusal(400, "refused", plainWords(this.#runner.world, err.said));
    this.#runner.world.log.error(
      { err, route: key },
      "A route failed, and was answered with 500. To say no, call `refuse` or return a Response",
    );
    return refusal(500, "failed", "Something went wrong. The fault has been logged.");
  }

  #tooLate({ key, hasBegun }: Call, err: unknown): Answer {
    const message = `A request may take ${this.#limits.routeSeconds} seconds at most.`;
    if (!hasBegun) return refusal(408, "timeout", message);
    this.#runner.world.log.error(
      { err, route: key },
      "A route ran out of time. Leave slow work to a job, or raise the limit `routeSeconds`",
    );
    return refusal(504, "timeout", message);
  }
}

/** The decoded segments after the base, unless the path lies elsewhere, or is no text that could be stored. */
function pathWithin(base: string, path: string): string[] | undefined {
  if (!`${path}/`.startsWith(`${base}/`) || path.includes("%00")) return undefined;
  try {
    return segmentsOf(path.slice(base.length)).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}
