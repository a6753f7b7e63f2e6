import { Chains } from "../chains/binding.ts";
import { Flags } from "../chains/flags.ts";
import { COLOURING } from "../core/colouring.ts";
import { groupBy } from "../core/group-by.ts";
import type { JsonObject } from "../core/json.ts";
import { type Values, Wording } from "../core/template.ts";
import type { Config } from "./config.ts";
import { Attributes, MaterialState, Properties, Tags } from "./value-groups.ts";

/** A finished config, in the form that Things read their values from. */
export function valuesOf(kind: string, config: Config): Values {
  const { name, description, presence, keywords, material, tags, events } = config;
  const chains = groupBy(events, ({ on }) => on);
  return {
    [Wording.name]: {
      name: name?.trim() ?? nameFromKey(kind),
      description: description?.trim(),
      presence: presence?.trim(),
      keywords: keywords?.join(" "),
    },
    [COLOURING]: config.colouring as JsonObject | undefined,
    [Attributes.name]: config.attributes,
    [Properties.name]: config.properties,
    [Flags.name]: config.flags,
    [MaterialState.name]: material === undefined ? undefined : { name: material },
    [Tags.name]: tags.length > 0 ? Object.fromEntries(tags.map((tag) => [tag, true])) : undefined,
    [Chains.name]: chains.size > 0 ? (Object.fromEntries(chains) as JsonObject) : undefined,
  };
}

/** "mill/iron-key" becomes "an iron key". */
function nameFromKey(kind: string): string {
  const words = kind.slice(kind.indexOf("/") + 1).replace(/[-_]/g, " ");
  return `${/^[aeiou]/i.test(words) ? "an" : "a"} ${words}`;
}
