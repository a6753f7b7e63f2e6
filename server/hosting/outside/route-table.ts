import type { Route } from "../../engine/core/outside.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Module } from "../../engine/modules/module.ts";

export const ROUTE_METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];

const PARAMETER = /^:[A-Za-z_]\w*$/;
const LITERAL = /^(?!\.\.?$)[\p{L}\p{M}\p{N}_.~@+-]+$/u;

export interface Match {
  /** As its module wrote it. */
  readonly key: string;
  readonly method: string;
  readonly route: Route;
  readonly params: Readonly<Record<string, string>>;
}

interface Entry extends Omit<Match, "params"> {
  readonly segments: readonly string[];
}

/** Finds the routes for a path. */
export class RouteTable {
  readonly #entries: readonly Entry[];

  /** @throws SetupError */
  constructor(modules: readonly Module[]) {
    const byShape = new Map(modules.flatMap(entriesOf).map((entry) => [shapeOf(entry), entry]));
    const rank = ({ segments }: Entry): string => segments.map((s) => +isParameter(s)).join("");
    this.#entries = [...byShape.values()].sort((a, b) => rank(a).localeCompare(rank(b)));
  }

  /** Those of every method. From the left, one with a fixed segment comes before one with a parameter. */
  matching(path: readonly string[]): Match[] {
    const fits = (segment: string, at: number): boolean =>
      isParameter(segment) ? path[at] !== "" : segment === path[at];
    return this.#entries
      .filter(({ segments }) => segments.length === path.length && segments.every(fits))
      .map(({ segments, ...entry }) => ({
        ...entry,
        params: Object.fromEntries(
          segments.flatMap((name, at) =>
            isParameter(name) ? [[name.slice(1), path[at] ?? ""]] : [],
          ),
        ),
      }));
  }
}

/** The parts of a path that begins with a slash. One at its end makes no difference. */
export function segmentsOf(path: string): string[] {
  return path.replace(/\/$/, "").split("/").slice(1);
}

function entriesOf({ routes = {} }: Module): Entry[] {
  if (typeof routes !== "object" || routes === null || Array.isArray(routes)) {
    const cure = 'Write `routes: { "GET /who": async (request, { turn, world }) => response }`.';
    throw new SetupError("BAD_ROUTE", "A module's `routes` is not an object.", cure);
  }
  return Object.entries(routes).map(([key, route]) => entryOf(key, route));
}

function entryOf(key: string, route: Route): Entry {
  const fail = (cure: string): never => {
    throw new SetupError("BAD_ROUTE", `The route "${key}" cannot be served.`, cure);
  };
  const [, method = "", path = ""] = /^(\S+) (\/\S*)$/.exec(key) ?? [];
  if (!path) fail('Write a method, a space and a path that starts with a slash: "GET /who".');
  if (!ROUTE_METHODS.includes(method)) fail(`Use one of the methods ${ROUTE_METHODS.join(", ")}.`);
  const segments = segmentsOf(path);
  if (!segments.every((segment) => isParameter(segment) || LITERAL.test(segment))) {
    fail(
      'Each part of its path must be a plain word or a parameter, as in "GET /guild/:name". Read a query from `request.url`.',
    );
  }
  const names = segments.filter(isParameter);
  if (new Set(names).size < names.length) fail("Give each of its parameters a name of its own.");
  if (typeof route !== "function")
    fail("Make it a function that takes a Request and returns a Response.");
  return { key, method, route, segments };
}

function isParameter(segment: string): boolean {
  return PARAMETER.test(segment);
}

/** Two routes are the same one if only the names of their parameters differ. */
function shapeOf({ method, segments }: Entry): string {
  return [method, ...segments.map((segment) => (isParameter(segment) ? ":" : segment))].join("/");
}
