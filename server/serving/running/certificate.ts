import { createPrivateKey, X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createSecureContext } from "node:tls";
import type { SettingNames } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import type { Certificate } from "../../transports/telnet/tls-gate.ts";

/** Where a certificate is kept, and what whoever chose that calls the settings. */
export interface CertificateFiles {
  readonly cert: string;
  readonly key: string;
  readonly names: SettingNames;
}

/** Reads both files, and checks that TLS can be served with them. No message quotes what they hold. */
export async function readCertificate(files: CertificateFiles): Promise<Certificate> {
  const { names } = files;
  const cert = await readPem(files.cert, "certificate", names.telnetTlsCert);
  const key = await readPem(files.key, "private key", names.telnetTlsKey);
  const leaf = orRefuse(
    () => new X509Certificate(cert),
    () => `${files.cert} holds no certificate in PEM form.`,
    `Give ${names.telnetTlsCert} a file with a line BEGIN CERTIFICATE, such as fullchain.pem.`,
  );
  if (/^(-----BEGIN |Proc-Type: 4,)ENCRYPTED/m.test(key))
    throw bad(
      `The private key in ${files.key} is locked with a passphrase.`,
      "Make a copy without one, with `openssl pkey -in LOCKED -out COPY`, that only the server's user can read.",
    );
  const privateKey = orRefuse(
    () => createPrivateKey(key),
    () => `${files.key} holds no private key in PEM form.`,
    `Give ${names.telnetTlsKey} a file with a line BEGIN PRIVATE KEY, such as privkey.pem.`,
  );
  if (!leaf.checkPrivateKey(privateKey))
    throw bad(
      `The key in ${files.key} does not belong to the certificate in ${files.cert}.`,
      "Give the two files that were issued together. In a chain, the server's own certificate comes first.",
    );
  orRefuse(
    () => createSecureContext({ cert, key }),
    (reason) => `TLS cannot be served with ${files.cert} (${reason}).`,
    "Check that the file is whole, or have a new certificate issued.",
  );
  return { cert, key };
}

async function readPem(path: string, what: string, setting: string): Promise<string> {
  if (path.includes("-----BEGIN"))
    throw bad(`${setting} was given the ${what} itself.`, "Give it the path of a file.");
  return readFile(path, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "EACCES")
      throw bad(
        `This user may not read the ${what} in ${path}.`,
        "Let the server's user read that file, and enter the folders above it.",
      );
    const problem =
      code === "ENOENT"
        ? `There is no ${what} at ${path}.`
        : `Cannot read a ${what} from ${path} (${code}).`;
    throw bad(problem, `Give ${setting} the path of a PEM file.`);
  });
}

function orRefuse<T>(work: () => T, problem: (reason: string) => string, cure: string): T {
  try {
    return work();
  } catch (error) {
    throw bad(problem(Object(error).reason ?? Object(error).code), cure);
  }
}

function bad(problem: string, cure: string): SetupError {
  return new SetupError("BAD_CERTIFICATE", problem, cure);
}
