import { expect, test } from "vitest";
import { WRONG_TOKENS_PER_MINUTE } from "../hosting/commands/claim.ts";
import { TestClient } from "../transports/test-support/test-client.ts";
import { serveApp } from "./test-support/serve-app.ts";

const trustedProxies = ["loopback", "10.0.0.0/8", "fd00::/8"];

test.each([
  ["203.0.113.7:PORT", "203.0.113.7"],
  ["[2001:db8:1:2::9]:PORT", "2001:db8:1:2::"],
  ["2001:db8:1:2:3:4:5:6:PORT", "2001:db8:1:2::"],
  ["[2001:db8:1:2::9]", "2001:db8:1:2::"],
  ["[fe80::9%eth0]:PORT", "fe80::"],
  ["[::ffff:203.0.113.7]:PORT", "203.0.113.7"],
  ["::ffff:203.0.113.7:PORT", "203.0.113.7"],
  ["198.51.100.1, 203.0.113.7:PORT,10.0.0.2:PORT, , [fd00::3]:PORT", "203.0.113.7"],
  ["forged-PORT, 203.0.113.7:PORT", "203.0.113.7"],
  ["198.51.100.1, unknown:PORT", "127.0.0.1"],
  ["198.51.100.1, _hiddenPORT, 10.0.0.2:PORT", "10.0.0.2"],
])("X-Forwarded-For %s is %s, for sessions and for wrong tokens", async (form, address) => {
  const { url, sessions } = await serveApp({ trustedProxies });
  let port = 50_000;
  const forwarded = () => ({ "x-forwarded-for": form.replaceAll("PORT", `${port++}`) });
  const guess = async (headers) =>
    (await fetch(`${url}/status`, { headers: { ...headers, authorization: "Bearer no" } })).status;

  await TestClient.connect(url, { headers: forwarded() });
  expect(sessions[0]?.address).toBe(address);

  for (let tries = 0; tries < WRONG_TOKENS_PER_MINUTE; tries++)
    expect(await guess(forwarded())).toBe(401);
  expect(await guess(forwarded())).toBe(429);
  expect(await guess({ "x-forwarded-for": "192.0.2.1:50000" })).toBe(401);
});
