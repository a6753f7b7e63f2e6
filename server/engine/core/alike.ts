import type { Template } from "./template.ts";
import type { Thing } from "./thing.ts";

/** Below this, remembering costs more than it saves. */
const MANY = 100;

/**
 * Filters Things by their values, or by which behaviors they have. Those that are just as one
 * template makes them are all judged by the first, so a hoard costs little more than a handful.
 */
export function filterAlike(things: readonly Thing[], test: (thing: Thing) => boolean): Thing[] {
  return things.filter(things.length < MANY ? test : onceForAlike(test));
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
