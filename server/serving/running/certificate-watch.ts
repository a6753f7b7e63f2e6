import { X509Certificate } from "node:crypto";
import type { Log } from "../../engine/core/log.ts";
import type { Certificate } from "../../transports/telnet/tls-gate.ts";
import { type CertificateFiles, readCertificate } from "./certificate.ts";

const LOOK_EVERY_MS = 2000;

/**
 * Passes on each renewal of a certificate. It reads the files again and again, because a watch on
 * them would miss a link that is turned to a new file, which is how certbot and Kubernetes renew.
 */
export class CertificateWatch {
  readonly #files: CertificateFiles;
  readonly #log: Log;
  readonly #renew: (certificate: Certificate) => void;
  #current: Certificate;
  #lastWarning: string | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    files: CertificateFiles,
    current: Certificate,
    log: Log,
    renew: (certificate: Certificate) => void,
  ) {
    this.#files = files;
    this.#current = current;
    this.#log = log;
    this.#renew = renew;
    void this.#look();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #look(): Promise<void> {
    const warning = await this.#takeUp().catch(
      ({ message }: Error) => `The last good certificate stays in use. ${message}`,
    );
    if (this.#isClosed) return;
    if (warning && warning !== this.#lastWarning) this.#log.warn({}, warning);
    this.#lastWarning = warning;
    this.#timer = setTimeout(() => this.#look(), LOOK_EVERY_MS).unref();
  }

  /** @returns a warning, if it has expired. */
  async #takeUp(): Promise<string | undefined> {
    const found = await readCertificate(this.#files);
    const { validTo } = new X509Certificate(found.cert);
    if (found.cert !== this.#current.cert) {
      this.#renew(found);
      this.#current = found;
      this.#log.info({ validTo }, "Took up a renewed certificate");
    }
    if (Date.parse(validTo) > Date.now()) return undefined;
    return `The certificate in ${this.#files.cert} expired on ${validTo}, so clients will refuse it. Renew it.`;
  }
}
