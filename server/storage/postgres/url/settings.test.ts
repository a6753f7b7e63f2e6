import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { protectionOf } from "./protection.ts";
import { readSettings } from "./settings.ts";

const STRENGTH = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];

/** What the package `pg` makes of a URL by itself, as it did in release 0.1.0. */
function releasedMode(connectionString: string) {
  try {
    const { ssl } = new pg.Client({ connectionString });
    if (!ssl) return "disable";
    if (ssl.rejectUnauthorized === false) return "require";
    return ssl.checkServerIdentity ? "verify-ca" : "verify-full";
  } catch {
    return "disable";
  }
}

test("no URL protects less than node-postgres would", () => {
  vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => void [vi.unstubAllEnvs(), vi.restoreAllMocks()]);
  const anyFile = encodeURIComponent(fileURLToPath(import.meta.url));
  const modes = [...STRENGTH, "no-verify"];
  const queries = [
    modes.map((mode) => `sslmode=${mode}`),
    ["ssl=true", "ssl=1", "ssl=0", "ssl=no-verify"],
    ["sslrootcert", "sslcert", "sslkey"].map((name) => `${name}=${anyFile}`),
    ["uselibpqcompat=true"],
  ].reduce(
    (all, some) => all.flatMap((query) => [query, ...some.map((one) => `${query}&${one}`)]),
    [""],
  );

  for (const PGSSLMODE of [undefined, ...modes]) {
    vi.stubEnv("PGSSLMODE", PGSSLMODE);
    for (const query of queries) {
      const url = `postgres://ada@db.test/game?${query}`;
      const { mode } = protectionOf(readSettings(url, { PGSSLMODE }));
      expect(STRENGTH.indexOf(mode), `${PGSSLMODE} ${url}`).toBeGreaterThanOrEqual(
        STRENGTH.indexOf(releasedMode(url)),
      );
    }
  }
});

test.for([
  ["postgres://ada:p@ss@db.test/game", { password: "p@ss", host: "db.test" }],
  ["postgres://ada:100%@db.test/game", { password: "100%" }],
  ["postgres://db.test/game?user=ada@corp&password=a+b@c", { user: "ada@corp", password: "a+b@c" }],
  [
    " postgresql://db.test/my%20game?options=-c+geqo%3Doff\n",
    { dbname: "my game", options: "-c geqo=off" },
  ],
  ["postgres://[::1]:1,[::2],db.test:3", { host: "::1,::2,db.test", port: "1,,3" }],
])("%s is read", ([url, given]) => {
  expect(readSettings(url, {}).given).toMatchObject(given);
});

test.for([
  "postgres://ada:s3cret",
  "postgres://ada:1/s3cret@db.test/game",
  "postgres://ada:p@ss/s3cret@db.test/game",
  "postgres://ada:1/a?b=s3cret@db.test/game",
  "postgres://db.test:5432?password=a@s3cret",
  "postgres://db.test/game&password=s3cret",
  "postgres://db.test/game?sslrootcert=ca.pem?password=s3cret",
  "postgres://ada:s3cret@::1/game",
  "postgres://ada:s3cret@db.test:70000/game",
  "postgres://ada:s3cret@db.test/game?service=live",
  "postgres://ada:s3cret@db.test/game?gssencmode=require",
  "host=db.test password=s3cret",
])("%s is refused without its password", (url) => {
  expect(() => readSettings(url, {})).toThrow(
    expect.toSatisfy(
      (error) => error.code === "DATABASE_URL" && !inspect(error).includes("s3cret"),
    ),
  );
});

test("an unknown parameter is named, unless it may be part of a password", () => {
  const ignoredIn = (query) => readSettings(`postgres://db.test/game?${query}`, {}).ignored;
  expect(ignoredIn("sslmod=require&keepalives=1")).toEqual(["sslmod"]);
  expect(ignoredIn("password=a&s3cret=b")).toEqual(["a parameter"]);
});
