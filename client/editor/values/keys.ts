export interface KeyParts {
  readonly type: string;
  readonly area: string;
  readonly name: string;
  /** `mill/coin` */
  readonly id: string;
}

export function parseKey(key: string): KeyParts {
  const colon = key.indexOf(":");
  const [type, id] = [key.slice(0, colon), key.slice(colon + 1)];
  const [area = "", name = area] = id.split("/");
  return { type, area, name, id };
}

/** How a definition in `area` names another: `coin` in the same area, and else `mill/coin`. */
export function referenceFrom(area: string, id: string): string {
  return id.startsWith(`${area}/`) ? id.slice(area.length + 1) : id;
}
