import { unescape as decoded } from "node:querystring";
import { badUrl } from "./bad-url.ts";
import { VARIABLES } from "./parameters.ts";

// The class URL knows neither several hosts nor an empty one, so this follows libpq's grammar.

const PARTS = /^postgres(?:ql)?:\/\/(?:([^/]*)@)?([^/?]*)(?:\/([^?]*))?(?:\?(.*))?$/is;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::(\d*))?$/;

/** All that a URL says, by libpq's names. Of two values, the later holds. @throws SetupError */
export function splitUrl(url: string): Map<string, string> {
  const parts = PARTS.exec(url.trim());
  if (!parts) throw malformed("it does not start with postgres://");
  const [, login = "", hosts = "", dbname = "", query = ""] = parts;
  const [user, password] = splitAt(":", login);
  const pairs = query.split("&").map((pair) => splitAt("=", pair));

  // Part of a password that was cut short would be shown as a name.
  const strangers = pairs.filter(([name]) => !Object.hasOwn(VARIABLES, name));
  if (/\?\w+=/.test(login) || [dbname, ...strangers.flat()].some((text) => text.includes("@")))
    throw malformed("it has an @ where none belongs");
  const shown = [user, hosts, dbname, ...pairs.flatMap((pair) => (isSecret(pair) ? [] : pair[1]))];
  if (shown.some((text) => /password=/i.test(text)))
    throw badUrl(
      "its password has run into another part",
      "Put ? before the first parameter, and & before each of the others.",
    );

  const addresses = hosts.split(",").map((address) => {
    const [isWhole, ipv6, name = "", port = ""] = HOST_AND_PORT.exec(address) ?? [];
    if (isWhole === undefined)
      throw malformed("its port is no number, or an IPv6 address lacks its [brackets]");
    return { host: ipv6 ?? name, port };
  });
  const host = addresses.map((address) => address.host).join();
  const port = addresses.map((address) => address.port).join();
  return new Map(
    [...Object.entries({ user, password, host, port, dbname }), ...pairs]
      // Many programs write the spaces in `options` so.
      .map(([name, value]) => [name, name === "options" ? value.replaceAll("+", " ") : value])
      .flatMap(([name = "", value]) => (value ? [[decoded(name), decoded(value)] as const] : [])),
  );
}

function isSecret([name]: readonly [string, string]): boolean {
  return name.endsWith("password");
}

function splitAt(mark: string, text: string): [string, string] {
  const [before = "", ...after] = text.split(mark);
  return [before, after.join(mark)];
}

function malformed(problem: string): Error {
  return badUrl(
    problem,
    "Write it as postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode any @, /, ? or # in the password.",
  );
}
