import { type Binding, Chains } from "../chains/binding.ts";
import { type Template, templateAt } from "../core/template.ts";

/** The paths of those parts, to any depth, that have behaviors or bindings. Undefined if none has. */
export function livePathsIn(parts: Template["parts"]): readonly string[] | undefined {
  const paths = Object.entries(parts).flatMap(([key, part]) => {
    const isLive = part.behaviors.length > 0 || part.values[Chains.name] !== undefined;
    return [...(isLive ? [key] : []), ...(part.liveParts ?? []).map((path) => `${key}/${path}`)];
  });
  return paths.length > 0 ? paths : undefined;
}

/** The bindings of a template's parts. */
export function bindingsOfParts(whole: Pick<Template, "parts" | "liveParts">): Binding[] {
  return (whole.liveParts ?? []).flatMap((path) => {
    const chains = templateAt(whole, path)?.values[Chains.name] ?? {};
    return (Object.values(chains) as Binding[][]).flat();
  });
}
