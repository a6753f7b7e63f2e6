import type { Log } from "../../engine/core/log.ts";
import type { TelnetHost, TelnetServer } from "../../transports/telnet/telnet-server.ts";
import type { Certificate } from "../../transports/telnet/tls-gate.ts";
import { type CertificateFiles, readCertificate } from "./certificate.ts";
import { CertificateWatch } from "./certificate-watch.ts";
import type { Lifetime } from "./lifetime.ts";
import { type Address, listenForTelnet } from "./listen.ts";

/** A game's telnet ports, plain and over TLS. Their code is loaded only if one is opened. */
export class TelnetPorts {
  plain: number | undefined;
  tls: number | undefined;
  readonly #host: TelnetHost;
  readonly #log: Log;
  readonly #life: Lifetime;

  constructor(host: TelnetHost, log: Log, life: Lifetime) {
    this.#host = host;
    this.#log = log;
    this.#life = life;
  }

  openPlain(address: Address): Promise<number> {
    return this.#life.open(async (closeAtEnd) => {
      const server = closeAtEnd(await this.#newServer());
      this.plain = await listenForTelnet(server, address, "telnetPort");
      return this.plain;
    });
  }

  openTls(address: Address, files: CertificateFiles): Promise<number> {
    return this.#life.open(async (closeAtEnd) => {
      const certificate = await readCertificate(files);
      const server = closeAtEnd(await this.#newServer(certificate));
      this.tls = await listenForTelnet(server, address, "telnetTlsPort");
      closeAtEnd(new CertificateWatch(files, certificate, this.#log, (it) => server.renew(it)));
      return this.tls;
    });
  }

  async #newServer(certificate?: Certificate): Promise<TelnetServer> {
    const { TelnetServer } = await import("../../transports/telnet/telnet-server.ts");
    return new TelnetServer(this.#host, this.#log, { certificate, tlsPort: () => this.tls });
  }
}
