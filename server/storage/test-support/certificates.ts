import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";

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
