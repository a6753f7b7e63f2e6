import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DO, DONT, ECHO, GMCP, NAWS, SUPPRESS_GA, WILL, WONT } from "./codes.ts";
import { Negotiator } from "./negotiator.ts";

const UNKNOWN = 99;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const sent: number[][] = [];
  const options = new Negotiator((bytes) => sent.push([...bytes.subarray(1)]));
  options.propose();
  const answerTo = (verb: number, option: number) => {
    sent.length = 0;
    options.receive(verb, option);
    return sent.flat();
  };
  /** Lets a client reply to all that we send, and counts what we sent. */
  const converse = (replies: Record<number, number>) => {
    for (const [verb = 0, option = 0] of sent) {
      if (sent.length > 1000) break;
      options.receive(replies[verb] ?? 0, option);
    }
    return sent.length;
  };
  return { options, sent, answerTo, converse };
}

test("only a request for a change is answered", () => {
  const { options, answerTo } = start();
  expect(answerTo(DO, GMCP)).toEqual([]);
  expect(answerTo(DO, GMCP)).toEqual([]);
  expect(options.weDo(GMCP)).toBe(true);
  expect(answerTo(DONT, GMCP)).toEqual([WONT, GMCP]);
  expect(answerTo(DONT, GMCP)).toEqual([]);
  expect(options.weDo(GMCP)).toBe(false);
  expect(answerTo(DO, GMCP)).toEqual([WILL, GMCP]);
  expect(answerTo(WONT, NAWS)).toEqual([]);
  expect(answerTo(DO, SUPPRESS_GA)).toEqual([WILL, SUPPRESS_GA]);
});

test("what we do not offer is refused", () => {
  const { answerTo } = start();
  expect(answerTo(DO, UNKNOWN)).toEqual([WONT, UNKNOWN]);
  expect(answerTo(WILL, UNKNOWN)).toEqual([DONT, UNKNOWN]);
  expect(answerTo(WILL, GMCP)).toEqual([DONT, GMCP]);
  expect(answerTo(DO, ECHO)).toEqual([WONT, ECHO]);
});

test("input is hidden again for a client that never acknowledges WONT ECHO", () => {
  const { options, sent, answerTo } = start();
  options.hideInput(true);
  answerTo(DO, ECHO);
  for (const hidden of [true, false, false, true]) options.hideInput(hidden);
  expect(sent).toEqual([
    [WONT, ECHO],
    [WILL, ECHO],
  ]);
});

test("a client that acknowledges everything, late, draws no further word", () => {
  const { options, sent, converse } = start();
  for (const hidden of [true, false, true]) options.hideInput(hidden);
  const proposals = sent.length;
  expect(converse({ [WILL]: DO, [WONT]: DONT, [DO]: WILL, [DONT]: WONT })).toBe(proposals);
  expect(options.weDo(ECHO)).toBe(true);
});

test("a client that contradicts everything runs out of answers", () => {
  const { options, converse } = start();
  options.receive(DO, UNKNOWN);
  expect(converse({ [WILL]: DONT, [WONT]: DO, [DO]: WONT, [DONT]: WILL })).toBe(7 + 50);
});
