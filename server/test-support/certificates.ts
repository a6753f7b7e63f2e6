import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { needProgram, type RunningTest } from "../../scripts/test-support/need-program.ts";

interface Wanted {
  /** The name of an earlier one. By default it signs itself. */
  readonly signer?: string;
  readonly commonName?: string;
  readonly altNames?: string;
}

/** Makes NAME.crt and NAME.key in a folder, for each name. */
export async function makeCertificates(
  openssl: string,
  folder: string,
  all: Record<string, Wanted>,
) {
  for (const [name, { signer, commonName = name, altNames }] of Object.entries(all)) {
    const command = [
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2",
      `-subj /CN=${commonName} -keyout ${name}.key -out ${name}.crt`,
      signer && `-CA ${signer}.crt -CAkey ${signer}.key -addext basicConstraints=CA:FALSE`,
      altNames && `-addext subjectAltName=${altNames}`,
    ];
    await promisify(execFile)(openssl, command.filter(Boolean).join(" ").split(" "), {
      cwd: folder,
    });
  }
  return (file: string) => join(folder, file);
}

/** The text of a new self-signed certificate for 127.0.0.1, and of its key. */
export async function makeCertificate(test: RunningTest) {
  const openssl = needProgram("openssl", test);
  const folder = await mkdtemp(join(tmpdir(), "hearthwild-tls-"));
  try {
    const file = await makeCertificates(openssl, folder, {
      localhost: { altNames: "IP:127.0.0.1" },
    });
    const read = (name: string) => readFile(file(name), "utf8");
    return { cert: await read("localhost.crt"), key: await read("localhost.key") };
  } finally {
    await rm(folder, { recursive: true });
  }
}
