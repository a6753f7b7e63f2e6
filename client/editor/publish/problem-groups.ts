import type { Problem } from "../../../shared/editor/values.ts";

export interface Listed extends Problem {
  /** It is in work that the builder has not saved. */
  readonly isUnsaved?: boolean;
}

/** Adds the problems of unsaved work to those of what is saved. One that both have is listed once. */
export function together(saved: readonly Problem[], unsaved: readonly Problem[]): Listed[] {
  const isNew = ({ key, message }: Problem): boolean =>
    !saved.some((each) => each.key === key && each.message === message);
  return [...unsaved.filter(isNew).map((each) => ({ ...each, isUnsaved: true })), ...saved];
}

/** By definition. Errors are first, among the groups and in each. */
export function grouped(problems: readonly Listed[]): [key: string, problems: Listed[]][] {
  const groups = new Map<string, Listed[]>();
  const sorted = [...problems].sort((a, b) => Number(!!a.isWarning) - Number(!!b.isWarning));
  for (const each of sorted) groups.set(each.key, [...(groups.get(each.key) ?? []), each]);
  return [...groups];
}

export function toneOf(problems: readonly Problem[]): "good" | "warning" | "bad" {
  if (problems.length === 0) return "good";
  return problems.every(({ isWarning }) => isWarning) ? "warning" : "bad";
}

export function countOf(count: number, noun: string): string {
  return `${count === 0 ? "No" : count} ${noun}${count === 1 ? "" : "s"}`;
}
