import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { prepared } from "../../staff/scripting/syntax.ts";
import { Interpreter } from "./interpreter.ts";
import { loadQuickJs } from "./quickjs.ts";

const [instance = expect.unreachable()] = await loadQuickJs(1);
const interpreter = new Interpreter(instance);

function run(code: string, steps = 2_000_000) {
  const logged: string[] = [];
  const answer = (request: string) => {
    const [name, , text] = JSON.parse(request);
    if (name === "log") logged.push(text);
    if (name === "say") throw "the world's own";
    return name === "begin" ? '[{"self":0}]' : "[]";
  };
  return { ...interpreter.run({ code: prepared(code).code, steps, now: 1e12, answer }), logged };
}

test.each([
  ["steps", "while (true) {}"],
  ["steps", "outer: for (;;) do { continue outer; } while (true)"],
  ["steps", "/(a+)+$/.test('a'.repeat(50) + 'b')"],
  ["steps", "Array(4e9).sort()"],
  ["steps", "Array(4e9).join('')"],
  ["steps", "for (;;) 7n ** 300000n"],
  ["steps", "'a'.repeat(1e5).indexOf('a'.repeat(5e4) + 'b')"],
  ["steps", "for (const a = new Uint8Array(8e6); ; ) a.copyWithin(1, 0)"],
  ["steps", "JSON.stringify({ toJSON() { return [this]; } })"],
  ["memory", "'x'.repeat(1e9)"],
  ["memory", "for (const all = []; ; ) all.push(new ArrayBuffer(1e4))"],
  ["depth", "(function f() { f(); })()"],
  ["depth", "JSON.parse('['.repeat(1e4))"],
  ["depth", "JSON.stringify({ toJSON() { return JSON.stringify(this); } })"],
  ["depth", "new RegExp('(?:'.repeat(1e4))"],
  ["depth", "eval('('.repeat(1e4))"],
])("the limit on %s stops `%s` at its line, and no catch sees it", (limit, code) => {
  const ending = run(
    `log("for a while");\ntry {\n${code}\n} catch { log("caught"); }`,
    limit === "steps" ? 5e5 : 1e7,
  );
  expect(ending).toMatchObject({ failure: { limit, line: 3 }, logged: ["for a while"] });
});

test("what the world throws passes through the script", () => {
  const ending = run("try {\nself.say('a');\n} finally { log('caught'); }");
  expect(ending).toMatchObject({ failure: { thrown: "the world's own", line: 2 }, logged: [] });
});

test("each run starts from the same memory, whatever became of those before it", () => {
  const probe = "log(globalThis.left, [].left, new Uint8Array(9e6).length)";
  const first = run(probe);
  expect(first.logged).toEqual(["undefined undefined 9000000"]);
  const spoil = "globalThis.left = Array.prototype.left = new Uint8Array(1e5);";
  const ends = ["(function f() { f(); })()", "'x'.repeat(1e9)", "self.say(1)", "null.x"];
  for (let count = 0; count < 200; count += 1) run(spoil + ends[count % ends.length]);
  expect(run(probe)).toEqual(first);
});

test("dates go by the world's clock, in UTC", () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { logged } = run("log(Date.now(), new Date().getHours(), +new Date(1970, 0, 1))");
  vi.unstubAllEnvs();
  expect(logged).toEqual(["1000000000000 1 0"]);
});

test("script.d.ts declares just what the sandbox adds to the language", () => {
  const types = readFileSync(new URL("../../../script.d.ts", import.meta.url), "utf8");
  const declared = (pattern: RegExp) => [...types.matchAll(pattern)].map(([, name]) => name).sort();
  const { logged } = run(`log(Object.keys(globalThis).sort());
    log(Object.getOwnPropertyNames(Object.getPrototypeOf(self)).filter((name) => !(name in {})).sort());
    log([typeof process, typeof require, typeof std, typeof os, typeof fetch, typeof host]);`);
  expect(logged.map((list) => JSON.parse(list))).toEqual([
    declared(/^declare \w+ (\w+)/gm),
    declared(/^ {2}(?:readonly )?(\w+)[:(]/gm),
    Array(6).fill("undefined"),
  ]);
});
