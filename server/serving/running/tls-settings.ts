import type { SettingNames } from "../../engine/core/setting-error.ts";
import { SetupError } from "../../engine/core/setup-error.ts";
import { readCertificate } from "./certificate.ts";

export interface TelnetSettings {
  readonly telnetPort?: number | undefined;
  readonly telnetTlsPort?: number | undefined;
  readonly telnetTlsCert?: string | undefined;
  readonly telnetTlsKey?: string | undefined;
}

interface TlsPort {
  readonly port: number;
  readonly cert: string;
  readonly key: string;
}

/** The TLS port, if one is wanted. Its files are tried, so that a mistake is told before the database is opened. */
export async function chosenTlsPort(
  { telnetPort, telnetTlsPort: port, telnetTlsCert: cert, telnetTlsKey: key }: TelnetSettings,
  names: SettingNames,
): Promise<TlsPort | undefined> {
  if ((port ?? cert ?? key) === undefined) return undefined;
  if (port === undefined || cert === undefined || key === undefined) {
    const missing = [
      port === undefined && names.telnetTlsPort,
      cert === undefined && names.telnetTlsCert,
      key === undefined && names.telnetTlsKey,
    ];
    throw new SetupError(
      "BAD_OPTION",
      "Telnet over TLS needs a port, a certificate and its private key.",
      `Add ${missing.filter(Boolean).join(" and ")}.`,
    );
  }
  if (port !== 0 && port === telnetPort)
    throw new SetupError(
      "BAD_OPTION",
      `Port ${port} cannot serve telnet both with and without TLS.`,
      `Choose another with ${names.telnetTlsPort}, or leave ${names.telnetPort} out.`,
    );
  await readCertificate({ cert, key, names });
  return { port, cert, key };
}
