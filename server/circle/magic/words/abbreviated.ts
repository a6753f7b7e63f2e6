/** Finds an entry by its name, or else the first that each word is short for: `mag mis`. */
export function abbreviated<T extends { readonly name: string }>(
  typed: string,
  entries: readonly T[],
): T | undefined {
  const words = typed.trim().toLowerCase().split(/\s+/);
  const fits = ({ name }: T): boolean => {
    const whole = name.split(" ");
    return words.every((word, at) => word !== "" && whole[at]?.startsWith(word));
  };
  return entries.find(({ name }) => name === words.join(" ")) ?? entries.find(fits);
}
