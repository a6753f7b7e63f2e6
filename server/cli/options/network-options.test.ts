import { resolve } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { NO_RATE_LIMITS } from "../../hosting/limits/limits.ts";
import { addNetworkOptions, liftedLimits } from "./network-options.ts";

function parse(flags: string) {
  const command = new Command().exitOverride().configureOutput({ writeErr() {} });
  return addNetworkOptions(command).parse(flags.split(" "), { from: "user" }).opts();
}

test("origins and proxies may be repeated or listed", () => {
  expect(
    parse(
      "--allow-origin https://A.test:443/play/,http://b.test:81 --allow-origin http://c.test --trust-proxy loopback,10.0.0.0/8",
    ),
  ).toMatchObject({
    allowOrigin: ["https://a.test", "http://b.test:81", "http://c.test"],
    trustProxy: ["loopback", "10.0.0.0/8"],
  });
});

test("the TLS port's files may be named by flags or in the environment", () => {
  vi.stubEnv("HEARTHWILD_TELNET_TLS_KEY", "keys/game.pem");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(parse("--telnet-tls-port 4002 --telnet-tls-cert chain.pem")).toMatchObject({
    telnetTlsPort: 4002,
    telnetTlsCert: resolve("chain.pem"),
    telnetTlsKey: resolve("keys/game.pem"),
  });
});

test.each([
  ["--port 65536", "from 0 to 65535"],
  ["--port 40x0", "whole number"],
  ["--allow-origin a.test:80", "with its scheme"],
  ["--allow-origin https://*.a.test", "with its scheme"],
  ["--trust-proxy true", "IP address"],
  ["--trust-proxy 0.0.0.0/0", "IP address"],
])("%s is refused", (flags, cure) => {
  expect(() => parse(flags)).toThrow(cure);
});

test.each(["127.0.0.1", "127.8.8.8", "::1", "localhost"])(
  "rate limits can be lifted on %s",
  (host) => {
    expect(liftedLimits({ host, rateLimits: false })).toEqual(NO_RATE_LIMITS);
    expect(liftedLimits({ host, rateLimits: true })).toEqual({});
  },
);

test.each(["0.0.0.0", "::", "192.168.1.9", "127.0.0.1.example.test", ""])(
  "rate limits cannot be lifted on '%s'",
  (host) => {
    expect(() => liftedLimits({ host, rateLimits: false })).toThrow("only on loopback");
  },
);
