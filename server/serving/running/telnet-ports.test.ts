import { createPrivateKey, generateKeyPairSync } from "node:crypto";
import { mkdtemp, readdir, rename, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { makeCertificate } from "../../test-support/certificates.ts";
import { DO, MSSP } from "../../transports/telnet/codes.ts";
import { command } from "../../transports/telnet/encode.ts";
import { TelnetClient } from "../../transports/telnet/test-support/telnet-client.ts";
import { createServer, type ServerOptions } from "../index.ts";
import { startForTest } from "../test-support/start-for-test.ts";

const folder = await mkdtemp(join(tmpdir(), "hearthwild-tls-"));
afterAll(() => rm(folder, { recursive: true }));

async function file(name: string, text: string) {
  await writeFile(join(folder, name), text);
  return join(folder, name);
}

let first: { cert: string; key: string };
let second: typeof first;
beforeEach(async (context) => {
  [first, second] = [await makeCertificate(context), await makeCertificate(context)];
  const lock = { type: "pkcs8", format: "pem", cipher: "aes-128-cbc", passphrase: "swordfish" };
  await file("cert.pem", first.cert);
  await file("key.pem", first.key);
  await file("other.key", second.key);
  await file("locked.key", createPrivateKey(first.key).export(lock));
  await file("cut.pem", first.cert + second.cert.slice(0, 99));
});

const telnetTlsCert = join(folder, "cert.pem");
const telnetTlsKey = join(folder, "key.pem");
const TLS = { telnetTlsPort: 0, telnetTlsCert, telnetTlsKey };

async function connect(port = 0, ca?: string) {
  const client = new TelnetClient(port, ca);
  onTestFinished(() => void client.socket.destroy());
  client.write("\n");
  await client.hear();
  return client;
}

test("a game can be played over TLS, with no plain port", async () => {
  const server = await startForTest({ ...TLS, host: "127.0.0.1" });
  expect(server.telnetPort).toBeUndefined();
  const ada = new TelnetClient(server.telnetTlsPort ?? 0, first.cert);
  await ada.hear();
  await ada.signUp("Ada");
  await server.stop();
  await ada.closed;
  expect(ada.all.text).toMatch(/Exits:.*The server is stopping/s);
});

test("MSSP advertises the TLS port once there is one", async () => {
  const server = await startForTest({ telnetPort: 0 });
  const report = async () => {
    const crawler = await connect(server.telnetPort);
    crawler.write(command(DO, MSSP));
    return (await crawler.hear((heard) => heard.payloads(MSSP).length > 0)).payloads(MSSP)[0];
  };
  expect(await report()).not.toMatch(/SSL|TLS/);
  const both = pathToFileURL(await file("both.pem", first.key + first.cert));
  const port = await server.listenForTelnetTls({ port: 0, cert: both, key: both });
  expect(await report()).toContain(`\x01SSL\x02${port}\x01TLS\x02${port}`);
});

test("a renewal is taken up once both its halves are there, and nobody is disconnected", async () => {
  const link = join(folder, "live.pem");
  await symlink(telnetTlsCert, link);
  const key = await file("live.key", first.key);
  const lines: string[] = [];
  const note = (_fields: object, line = "") => void lines.push(line);
  const log = { info: note, warn: note, error: note };
  const server = await startForTest({ ...TLS, telnetTlsCert: link, telnetTlsKey: key, log });
  const logged = (sign: string) =>
    expect.poll(() => lines.join(), { timeout: 20_000 }).toMatch(sign);

  await symlink(await file("renewed.pem", second.cert), `${link}.new`);
  await rename(`${link}.new`, link);
  await logged("The last good certificate stays in use.");
  const ada = await connect(server.telnetTlsPort, first.cert);
  await writeFile(key, second.key);
  await logged("Took up a renewed certificate");
  await connect(server.telnetTlsPort, second.cert);
  ada.write("Ada\n");
  await expect.poll(() => ada.all.text).toContain("Create a new character?");
}, 60_000);

const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
const keyItself = privateKey.export({ type: "pkcs8", format: "pem" });

test.each<[Partial<ServerOptions>, RegExp]>([
  [{ telnetTlsKey: undefined }, /Add `telnetTlsKey`/],
  [{ telnetTlsPort: undefined }, /Add `telnetTlsPort`/],
  [{ telnetTlsPort: 65_000, telnetPort: 65_000 }, /both with and without TLS/],
  [{ telnetTlsCert: join(folder, "gone") }, /no certificate at .*gone.*`telnetTlsCert`/s],
  [{ telnetTlsKey: folder }, /Cannot read a private key .*EISDIR/],
  [{ telnetTlsCert: telnetTlsKey }, /key\.pem holds no certificate/],
  [{ telnetTlsKey: telnetTlsCert }, /cert\.pem holds no private key/],
  [{ telnetTlsKey: join(folder, "other.key") }, /other\.key does not belong/],
  [{ telnetTlsKey: join(folder, "locked.key") }, /locked with a passphrase/],
  [{ telnetTlsCert: join(folder, "cut.pem") }, /is whole/],
  [{ telnetTlsKey: keyItself }, /^`telnetTlsKey` was given the private key itself\.[^-]*$/],
])("mistake %# is told with its cure, before any database is made", async (mistake, message) => {
  const data = join(folder, "data");
  await expect(createServer({ game: "basic", data, ...TLS, ...mistake })).rejects.toThrow(message);
  expect(await readdir(folder)).not.toContain("data");
});
