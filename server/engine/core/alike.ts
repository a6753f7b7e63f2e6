import type { Template } from "./template.ts";
import type { Thing } from "./thing.ts";

/** Below this, remembering costs more than it saves. */
const MANY = 100;

/**
 * Filters Things by their values, or by which behaviors they have. Those that are just as one
 * template makes them are all judged by the first, so a hoard costs little more than a handful.
 */
export function filterAlike(things: readonly Thing[], test: (thing: Thing) => boolean): Thing[] {
  if (things.length < MANY) return things.filter(test);
  const ask = onceForAlike(test);
  // A hoard is walked often, so a run of alike Things costs no call and no growing array.
  const kept = things.slice();
  let count = 0;
  let last: Template | undefined;
  let passes = false;
  for (const thing of things) {
    const { pattern } = thing;
    if (!pattern || pattern !== last) passes = ask(thing);
    last = pattern;
    if (passes) kept[count++] = thing;
  }
  kept.length = count;
  return kept;
}

/** Makes `ask` answer only once for all the Things that are just as one template makes them. */
export function onceForAlike<Answer>(ask: (thing: Thing) => Answer): (thing: Thing) => Answer {
  const answers = new Map<Template, Answer>();
  let last: Template | undefined;
  let answer: Answer;
  return (thing) => {
    const { pattern } = thing;
    if (!pattern) return ask(thing);
    if (pattern === last) return answer;
    if (!answers.has(pattern)) answers.set(pattern, ask(thing));
    [last, answer] = [pattern, answers.get(pattern) as Answer];
    return answer;
  };
}
