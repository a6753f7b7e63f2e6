/**
 * The sandbox's side of what a script is given, which script.d.ts describes. It is trusted with
 * nothing: a script can tamper with it, so staff/scripting/answer.ts checks all that it asks.
 */
export const PRELUDE = `(host) => {
  "use strict";
  const { parse, stringify } = JSON;
  const Fault = Error;
  const ask = (...request) => parse(host(stringify(request)))[0] ?? undefined;

  const things = new Map();
  const numbers = new Map();
  const thingAt = (number) => {
    if (number === undefined) return undefined;
    if (!things.has(number)) {
      things.set(number, Object.freeze(new Thing()));
      numbers.set(things.get(number), number);
    }
    return things.get(number);
  };
  const numberOf = (thing) => {
    if (!numbers.has(thing)) throw new TypeError("A Thing is needed here, such as self or actor.");
    return numbers.get(thing);
  };

  // The vars that have been read, each with the JSON that the world has for it.
  const opened = new Map();
  function onlyJson(key, json) {
    const value = this[key];
    const isPlain = typeof value === "object"
      ? value === null || Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value))
      : typeof value === "number" ? Number.isFinite(value) : ["string", "boolean", "undefined"].includes(typeof value);
    if (isPlain) return json;
    const what = typeof value === "number" ? value : "a " + value.constructor.name;
    throw new TypeError("vars cannot hold " + what + ', as "' + key + '" does. They hold text, numbers, true, false, null, lists and plain objects.');
  }
  const save = () => {
    for (const [number, entry] of opened) {
      const json = stringify(entry.vars, onlyJson);
      if (json !== entry.json) entry.stored = ask("setVars", number, json);
      entry.json = json;
    }
  };
  // An action may set off other scripts, which read and change the same vars.
  const act = (...request) => {
    save();
    const answer = ask(...request);
    for (const [number, entry] of opened) {
      const stored = ask("vars", number);
      if (stored === entry.stored) continue;
      const [before, now] = [parse(entry.stored), parse(stored)];
      for (const key of Object.keys({ ...before, ...now })) {
        if (!Object.hasOwn(now, key)) delete entry.vars[key];
        else if (stringify(now[key]) !== stringify(before[key])) entry.vars[key] = now[key];
      }
      Object.assign(entry, { stored, json: stringify(entry.vars) });
    }
    return answer;
  };

  class Thing {
    get id() { return ask("id", numberOf(this)); }
    get name() { return ask("name", numberOf(this)); }
    get isPlayer() { return ask("isPlayer", numberOf(this)); }
    get contents() { return ask("contents", numberOf(this)).map(thingAt); }
    get vars() {
      const number = numberOf(this);
      if (!opened.has(number)) {
        const stored = ask("vars", number);
        opened.set(number, { vars: parse(stored), stored, json: stored });
      }
      return opened.get(number).vars;
    }
    set vars(given) {
      const [vars, values] = [this.vars, { ...given }];
      for (const key of Object.keys(vars)) delete vars[key];
      Object.assign(vars, values);
    }
    is(kind) { return ask("is", numberOf(this), kind); }
    carries(kind) { return ask("carries", numberOf(this), kind); }
    flag(name) { return ask("flag", numberOf(this), name); }
    setFlag(flag) { act("setFlag", numberOf(this), flag); }
    clearFlag(name) { act("clearFlag", numberOf(this), name); }
    tell(text) { act("tell", numberOf(this), String(text)); }
    say(text) { act("say", numberOf(this), String(text)); }
    emote(text) { act("emote", numberOf(this), String(text)); }
    moveTo(place) { return act("moveTo", numberOf(this), typeof place === "string" ? place : numberOf(place)); }
    destroy() { act("destroy", numberOf(this)); }
    call(handler, args = {}, actor) { return act("call", numberOf(this), handler, args, actor && numberOf(actor)); }
    toString() { return this.name; }
  }

  Math.random = () => ask("random", 0);
  globalThis.call = (...args) => thingAt(0).call(...args);
  globalThis.after = (seconds, label = "later") => void ask("after", 0, seconds, label);
  globalThis.cancel = (text) => void ask("cancel", 0, String(text ?? ""));
  globalThis.log = (...values) => void ask("log", 0, values
    .map((value) => (typeof value === "object" && !numbers.has(value) ? stringify(value) : String(value)))
    .join(" "));
  globalThis.console = { log, info: log, warn: log, error: log, debug: log };

  const run = (script) => {
    const given = ask("begin", 0);
    for (const name of ["self", "actor", "item", "room"]) globalThis[name] = thingAt(given[name]);
    for (const name of ["words", "direction", "label"]) globalThis[name] = given[name];
    const result = script();
    save();
    return typeof result === "boolean" ? result : "";
  };
  const describe = (error) =>
    stringify(error instanceof Fault ? [String(error), String(error.stack)] : ["It threw: " + String(error), ""]);
  return (task, value) => (task === "run" ? run(value) : task === "describe" ? describe(value) : new Fault().stack);
}`;
