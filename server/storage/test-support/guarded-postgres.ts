import { execFile } from "node:child_process";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { makeCertificates } from "../../test-support/certificates.ts";
import { queryOnce, startPostgres } from "./postgres-server.ts";

export const ODD_PASSWORD = "s3cret @/?#%&=+:\\'é";

const RULES = `
  local all all trust
  hostssl all carded all cert
  hostssl all secure all scram-sha-256
  hostnossl all open all scram-sha-256
  host all plain all password
  host all hearthwild,ada,odd,marks all scram-sha-256`;

/** A PostgreSQL with TLS, whose certificate names only `db.test` and 127.0.0.1. The files for its clients go in `folder`. */
export async function startGuardedPostgres(openssl: string, folder: string) {
  const file = await makeCertificates(openssl, folder, {
    ca: {},
    other: {},
    server: { signer: "ca", altNames: "DNS:db.test,IP:127.0.0.1" },
    carded: { signer: "ca" },
  });
  const lock = "ec -in carded.key -aes256 -passout pass:s3cret -out locked.key";
  await promisify(execFile)(openssl, lock.split(" "), { cwd: folder });
  await mkdir(file("home/.postgresql"), { recursive: true });
  await copyFile(file("ca.crt"), file("home/.postgresql/root.crt"));
  await copyFile(file("carded.crt"), file("home/.postgresql/postgresql.crt"));
  await copyFile(file("carded.key"), file("home/.postgresql/postgresql.key"));
  const passwords = `# A comment\nelsewhere:*:*:*:wrong\n127.0.0.1:*:*:odd:${ODD_PASSWORD.replace(/[:\\]/g, "\\$&")}\n`;
  await writeFile(file("home/.pgpass"), passwords, { mode: 0o600 });
  await writeFile(file("public-pgpass"), passwords, { mode: 0o644 });

  const server = await startPostgres({
    "server.crt": await readFile(file("server.crt"), "utf8"),
    "server.key": await readFile(file("server.key"), "utf8"),
    "ca.crt": await readFile(file("ca.crt"), "utf8"),
    "postgresql.auto.conf": "ssl = on\nssl_ca_file = 'ca.crt'\n",
    "pg_hba.conf": RULES,
  });
  const users = { carded: "", odd: ODD_PASSWORD, marks: "s3cret?#:" };
  for (const name of ["ada", "secure", "open", "plain"]) users[name] = "s3cret";
  const creations = Object.entries(users).map(
    ([name, password]) => `create user "${name}" password $$${password}$$`,
  );
  await queryOnce(server.url, creations.join(";"));
  return server;
}
