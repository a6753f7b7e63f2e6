const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`;
/** Comments and other strings are matched too, so that what is inside them is passed over. */
const TOKEN = new RegExp(
  String.raw`/\*[\s\S]*?\*/|\burl\(\s*(${STRING}|[^\s"')]*)\s*\)|@import\s*(${STRING})|${STRING}`,
  "gi",
);

/** Replaces each address in a stylesheet's `url()` and `@import`, unless `replace` gives undefined. */
export function withAddresses(
  css: string,
  replace: (address: string) => string | undefined,
): string {
  return css.replace(TOKEN, (token, inUrl?: string, imported?: string) => {
    const address = (inUrl ?? imported)?.replace(/^["']|["']$/g, "");
    const replaced = address ? replace(address) : undefined;
    if (replaced === undefined) return token;
    return `${imported ? "@import " : ""}url(${JSON.stringify(replaced)})`;
  });
}
