import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect, promisify } from "node:util";
import { afterAll, expect, onTestFinished, type TestContext, test, vi } from "vitest";
import { needProgram } from "../../../scripts/test-support/need-program.ts";
import { silentLog } from "../test-support/databases.ts";
import { ODD_PASSWORD, startGuardedPostgres } from "../test-support/guarded-postgres.ts";
import { freePort, startPostgres } from "../test-support/postgres-server.ts";
import { postgresDatabase } from "./postgres-database.ts";

const HOW = `
  select case when pg_is_in_recovery() then 'standby' when ssl then 'TLS' else 'plain' end as how
  from pg_stat_ssl where pid = pg_backend_pid()`;

const folder = await mkdtemp(join(tmpdir(), "hearthwild-libpq-"));
const endings = [() => rm(folder, { recursive: true })];
afterAll(() => Promise.all(endings.map((end) => end())));
let places: Promise<Record<string, string>> | undefined;

/** A primary with TLS, a standby without, a port that is shut, and one that never answers. */
async function startServers(openssl: string) {
  const [primary, standby] = await Promise.all([
    startGuardedPostgres(openssl, folder),
    startPostgres({ "standby.signal": "", "pg_hba.conf": "host all all all trust" }),
  ]);
  const mute = createServer((socket) => socket.on("error", () => {}).resume()).listen(
    0,
    "127.0.0.1",
  );
  await once(mute, "listening");
  endings.push(primary.stop, standby.stop, async () => void mute.close());
  const { port, password, host } = new URL(primary.url);
  return {
    ADA: `ada:s3cret@${host}/postgres`,
    OWNER: `hearthwild:${password}`,
    PRIMARY: host,
    PORT: port,
    STANDBY: new URL(standby.url).host,
    SHUT: `127.0.0.1:${await freePort()}`,
    MUTE: `127.0.0.1:${mute.address().port}`,
    SOCKETS: primary.socketFolder,
    ENCODED_SOCKETS: encodeURIComponent(primary.socketFolder),
    FILES: folder,
    ODD: encodeURIComponent(ODD_PASSWORD),
  };
}

/** @param line - Variables, and then a URL without its scheme. */
async function prepare(line: string, context: TestContext) {
  needProgram("initdb", context);
  places ??= startServers(needProgram("openssl", context));
  const values = await places;
  const words = line.replace(/<(\w+)>/g, (_, name) => values[name]).split(" ");
  const url = `postgres://${words.pop()}`;
  return {
    url,
    env: { HOME: folder, ...Object.fromEntries(words.map((word) => word.split("="))) },
  };
}

async function ours({ url, env }) {
  const inherited = Object.keys(process.env).filter((name) => name.startsWith("PG"));
  for (const name of [...inherited, ...Object.keys(env)]) vi.stubEnv(name, env[name]);
  onTestFinished(() => vi.unstubAllEnvs());
  try {
    const connection = await postgresDatabase(url, silentLog).connect();
    onTestFinished(() => connection.close());
    return (await connection.query(HOW, [])).rows[0].how;
  } catch (error) {
    expect(inspect(error)).not.toContain("s3cret");
    expect(error.code).toMatch(/^DATABASE_/);
    return error.message;
  }
}

function psql({ url, env }, context: TestContext) {
  return promisify(execFile)(needProgram("psql", context), ["-XAtwc", HOW, url], {
    env: { ...env, PATH: process.env.PATH },
  }).then(
    ({ stdout }) => stdout.trim(),
    () => "refused",
  );
}

const CA = "sslrootcert=<FILES>/ca.crt";
const FULL = `sslmode=verify-full&${CA}`;
const MISNAMED = "ada:s3cret@wrong.test:<PORT>/postgres?hostaddr=127.0.0.1";
const CARDED = `carded@<PRIMARY>/postgres?${FULL}&sslcert=<FILES>/carded.crt`;

test.for([
  ["<ADA>", "TLS"],
  ["<ADA>?sslmode=disable", "plain"],
  ["PGSSLMODE=allow <ADA>", "plain"],
  ["PGSSLMODE=allow secure:s3cret@<PRIMARY>/postgres", "TLS"],
  ["open:s3cret@<PRIMARY>/postgres", "plain"],
  ["PGSSLMODE=verify-full <ADA>?sslmode=disable", "plain"],
  ...["prefer", "require", "verify-ca", "verify-full"].map((mode) => [
    `<ADA>?sslmode=${mode}&${CA}`,
    "TLS",
  ]),
  ["PGSSLMODE=verify-full PGSSLROOTCERT=<FILES>/ca.crt <ADA>", "TLS"],
  ["PGSSLROOTCERT=<FILES>/other.crt <ADA>", "plain"],
  ["<ADA>?sslmode=verify-full", /No public authority.*sslrootcert=FILE/],
  ["<ADA>?sslmode=require&sslrootcert=<FILES>/other.crt", /No authority in .*other.crt/],
  ["<ADA>?sslmode=verify-full&sslrootcert=<FILES>/lost.crt", /lost.crt, cannot be read/],
  ["<ADA>?sslmode=required", /sslmode has an unknown value.*verify-full/],
  [`ada:s3cret@db.test:<PORT>/postgres?hostaddr=127.0.0.1&${FULL}`, "TLS"],
  [`${MISNAMED}&${FULL}`, /wrong.test.*a host that the certificate names/],
  ["hearthwild@<STANDBY>/postgres?sslmode=require", /Turn ssl on/],
  ["secure:s3cret@<PRIMARY>/postgres?sslmode=disable", /pg_hba.conf.*only with TLS/],
  [
    "secure:not-s3cret@<PRIMARY>/postgres",
    /password authentication failed.*Check the user and the password/,
  ],
  [`${CARDED}&sslkey=<FILES>/carded.key`, "TLS"],
  [`${CARDED}&sslkey=<FILES>/locked.key&sslpassword=s3cret`, "TLS"],
  [`${CARDED}&sslkey=<FILES>/locked.key&sslpassword=not-s3cret`, /give sslpassword/],
  [`${CARDED}&sslkey=<FILES>/other.key`, /sslkey is the key of sslcert/],
  [CARDED, /Add sslkey/],
  [`carded@<PRIMARY>/postgres?${FULL}`, /Give sslcert=FILE/],
  [
    `carded@<PRIMARY>/postgres?${FULL}&sslcert=<FILES>/other.crt&sslkey=<FILES>/other.key`,
    /Give sslcert=FILE/,
  ],
  ["HOME=<FILES>/home carded@<PRIMARY>/postgres?sslmode=verify-full", "TLS"],
  ["<ADA>?channel_binding=require", "TLS"],
  ["<ADA>?channel_binding=require&sslmode=disable", /does not offer it/],
  ["plain:s3cret@<PRIMARY>/postgres?channel_binding=require", /does not offer it/],
  ["hearthwild@<STANDBY>/postgres?channel_binding=require", /does not offer it/],

  ["<OWNER>@<SHUT>,<PRIMARY>/postgres", "TLS"],
  ["<OWNER>@<STANDBY>,<PRIMARY>/postgres", "standby"],
  ...["read-write", "primary"].map((kind) => [
    `<OWNER>@<STANDBY>,<PRIMARY>/postgres?target_session_attrs=${kind}`,
    "TLS",
  ]),
  ...["read-only", "standby", "prefer-standby"].map((kind) => [
    `<OWNER>@<PRIMARY>,<STANDBY>/postgres?target_session_attrs=${kind}`,
    "standby",
  ]),
  ["<OWNER>@<SHUT>,<PRIMARY>/postgres?target_session_attrs=prefer-standby", "TLS"],
  [
    "<OWNER>@<SHUT>,<STANDBY>/postgres?target_session_attrs=primary",
    /ECONNREFUSED.*; at .* read-only standby/,
  ],
  ["hearthwild:s3cret@<PRIMARY>,<STANDBY>/postgres", /password authentication failed/],
  ["ada:s3cret@/postgres?host=127.0.0.1,127.0.0.1&port=<PORT>,<PORT>,<PORT>", /differ in length/],
  ["<OWNER>@<MUTE>,<PRIMARY>/postgres?connect_timeout=1", "TLS"],
  ["<ADA>?connect_timeout=5s", /in seconds/],

  ["ada@/postgres?host=<SOCKETS>&port=<PORT>&sslmode=verify-full", "plain"],
  ["ada@<ENCODED_SOCKETS>:<PORT>/postgres", "plain"],
  ["ada@/postgres?host=<FILES>&port=<PORT>", /unix_socket_directories/],
  ["ada:s3cret@[::ffff:127.0.0.1]:<PORT>/postgres", "TLS"],
  ["odd:<ODD>@<PRIMARY>/postgres", "TLS"],
  ["<PRIMARY>?dbname=postgres&user=odd&password=<ODD>", "TLS"],
  ["marks:s3cret?#:@<PRIMARY>/postgres", "TLS"],
  ["PGHOST=127.0.0.1 PGPORT=<PORT> PGUSER=ada PGPASSWORD=s3cret PGDATABASE=postgres /", "TLS"],
  ["HOME=<FILES>/home odd@<PRIMARY>/postgres", "TLS"],
  ["odd@<PRIMARY>/postgres?passfile=<FILES>/public-pgpass", /until its mode is 0600/],
  ["ada@<PRIMARY>/postgres", /none was given.*PGPASSWORD/],
  ["ada:s3cret@<PRIMARY>/nothing", /does not exist.*createdb/],
  ["<ADA>?options=-cno_such=1", /no_such.*Correct `options`/],
])("as with psql, %s gives %s", async ([line, outcome], context) => {
  const given = await prepare(line, context);
  const [mine, theirs] = await Promise.all([ours(given), psql(given, context)]);
  const isRefused = outcome instanceof RegExp;
  expect(mine).toEqual(isRefused ? expect.stringMatching(outcome) : outcome);
  expect(theirs).toBe(isRefused ? "refused" : outcome);
});

test.for([
  ...["allow", "prefer", "require"].map((mode) => `<ADA>?sslmode=${mode}`),
  "PGSSLMODE=require <ADA>",
  `${MISNAMED}&sslmode=verify-ca&${CA}`,
  `${MISNAMED}&${CA}`,
  "hearthwild@<STANDBY>/postgres?sslmode=prefer",
])(
  "%s, which psql takes, is held to what release 0.1.0 asked, and a cure is true",
  async (line, context) => {
    const given = await prepare(line, context);
    expect(await psql(given, context)).not.toBe("refused");
    const refusal = await ours(given);
    expect(refusal).toContain("Unlike psql");
    const [cure] = /sslmode=[\w&=-]+/.exec(refusal);
    const url = `${given.url}${given.url.includes("?") ? "&" : "?"}${cure}`;
    expect(await ours({ ...given, url })).toMatch(/^(TLS|standby)$/);
  },
);

// An older psql knows none of these.
test.for([
  ["SSL_CERT_FILE=<FILES>/ca.crt <ADA>?sslrootcert=system", /^TLS$/],
  [
    `SSL_CERT_FILE=<FILES>/ca.crt ${MISNAMED}&sslrootcert=system`,
    /a host that the certificate names/,
  ],
  ["<ADA>?sslrootcert=system", /No public authority/],
  ["<ADA>?sslmode=require&sslrootcert=system", /Use sslmode=verify-full/],
  ["<ADA>?require_auth=scram-sha-256", /^TLS$/],
  ["plain:s3cret@<PRIMARY>/postgres?require_auth=!password", /require_auth does not allow/],
  ["hearthwild@<STANDBY>/postgres?require_auth=scram-sha-256", /"none"/],
  ["<ADA>?sslmode=require&uselibpqcompat=true", /^TLS$/],
  ["<ADA>?sslmode=verify-ca&uselibpqcompat=true", /an authority of your own/],
  ["<ADA>?sslmode=no-verify&sslrootcert=<FILES>/other.crt", /^TLS$/],
])("%s gives %s", async ([line, outcome], context) => {
  expect(await ours(await prepare(line, context))).toMatch(outcome);
});
