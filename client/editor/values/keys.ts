import { lastPartOf } from "../../../shared/editor/titles.ts";

export interface KeyParts {
  readonly type: string;
  /** Empty for what the game's code defines. */
  readonly area: string;
  readonly name: string;
  /** `mill/coin` */
  readonly id: string;
}

export function parseKey(key: string): KeyParts {
  const colon = key.indexOf(":");
  const [type, id] = [key.slice(0, colon), key.slice(colon + 1)];
  const area = type === "area" ? id : id.slice(0, Math.max(id.indexOf("/"), 0));
  return { type, area, name: lastPartOf(key), id };
}

/** The id of what a definition in `area` names. */
export function idFrom(area: string, reference: string): string {
  return reference.includes("/") ? reference : `${area}/${reference}`;
}

/** How a definition in `area` names another: `coin` in the same area, and else `mill/coin`. */
export function referenceFrom(area: string, id: string): string {
  return id.startsWith(`${area}/`) ? id.slice(area.length + 1) : id;
}
