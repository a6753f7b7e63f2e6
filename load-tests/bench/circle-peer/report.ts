import { isDeepStrictEqual } from "node:util";
import { SORTS, TRIGGER_TYPES } from "../../../server/circle/scripts/core/definition.ts";
import type { Trigger } from "./lib-copy.ts";
import type { Outcome } from "./play.ts";
import type { Scene } from "./scene.ts";
import { patternsIn } from "./trigger-lines.ts";

type Triggers = ReadonlyMap<number, Trigger>;

export interface Played {
  readonly scene: Scene;
  readonly real: readonly Outcome[] | Error;
  readonly ours: readonly Outcome[] | Error;
}

/** Prints what differs, and the counts. @returns whether all is as it should be. */
export function report(played: readonly Played[], triggers: Triggers, isVerbose: boolean): boolean {
  const verdicts = played.map((each) => ({
    ...each.scene,
    verdict: judge(each, triggers, isVerbose),
  }));
  for (const verdict of ["agrees", "differs as the docs say", "FAILS"]) {
    const scenes = verdicts.filter((each) => each.verdict === verdict);
    const vnums = [...new Set(scenes.flatMap((each) => each.triggers))].sort((a, b) => a - b);
    console.log(`\n${verdict}: ${scenes.map(({ name }) => name).join(" ") || "none"}`);
    if (vnums.length > 0) console.log(`  ${vnums.length} triggers: ${vnums.join(" ")}`);
    if (verdict !== "agrees") continue;
    const covered = vnums.flatMap((vnum) => triggers.get(vnum)?.types ?? []);
    const left = SORTS.flatMap((sort, at) =>
      Object.entries(TRIGGER_TYPES[sort]).flatMap(([letter, type]) =>
        covered.includes(at + letter) ? [] : `${sort} ${type}`,
      ),
    );
    console.log(`  Types that are not among them: ${left.join(", ") || "none"}`);
  }
  return verdicts.every(({ verdict }) => verdict !== "FAILS");
}

function judge({ scene, real, ours }: Played, triggers: Triggers, isVerbose: boolean): string {
  const say = (text: string): void => console.log(`${scene.name}: ${text}`);
  if (real instanceof Error || ours instanceof Error) {
    say(
      real instanceof Error ? `On tbaMUD: ${real.message}` : `On ours: ${(ours as Error).message}`,
    );
    return "FAILS";
  }
  const unlike = real.filter((outcome, at) => !isDeepStrictEqual(outcome.lines, ours[at]?.lines));
  for (const [at, outcome] of real.entries()) {
    const [isUnlike, own] = [unlike.includes(outcome), ours[at]];
    if (isUnlike || isVerbose) say(`> ${outcome.deed}`);
    if (isUnlike) {
      list("tbaMUD", outcome, own);
      list("ours  ", own, outcome);
    } else if (isVerbose) console.log(`  both   ${outcome.lines.join(" | ")}`);
  }
  // Two servers on which nothing happened would agree.
  const heard = real.flatMap(({ lines }) => lines);
  const unheard = scene.triggers.filter((vnum) => {
    const patterns = patternsIn(triggers.get(vnum)?.code ?? "");
    const isHeard = heard.some((line) => patterns.some((pattern) => pattern.test(line)));
    return !isHeard && !scene.silent?.includes(vnum);
  });
  if (unheard.length > 0) say(`Nothing was heard of ${unheard.join(", ")} on tbaMUD.`);
  if (scene.differs) say(`See the row "${scene.differs}" in the docs.`);
  const doesDiffer = unlike.length > 0;
  if (unheard.length > 0 || doesDiffer !== (scene.differs !== undefined)) return "FAILS";
  return doesDiffer ? "differs as the docs say" : "agrees";
}

/** If a side has fewer lines than the other, all that it read may tell why. */
function list(side: string, outcome: Outcome | undefined, other: Outcome | undefined): void {
  const { lines = [], read = [] } = outcome ?? {};
  console.log(`  ${side} ${lines.join(" | ")}`);
  const lacksSome =
    lines.length < (other?.lines.length ?? 0) || lines.at(-1) !== other?.lines.at(-1);
  if (lacksSome && read.length > 0)
    console.log(`    read: ${read.filter(Boolean).join(" | ").slice(0, 400)}`);
}
