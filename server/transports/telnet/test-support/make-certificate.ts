import { execFile } from "node:child_process";
import { promisify } from "node:util";

const REQUEST =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout - -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1";

/** A new self-signed certificate for 127.0.0.1, and its key. */
export async function makeCertificate() {
  const { stdout } = await promisify(execFile)("openssl", REQUEST.split(" "));
  const [key = "", cert = ""] = stdout.split(/(?=-----BEGIN CERTIFICATE)/);
  return { cert, key };
}
