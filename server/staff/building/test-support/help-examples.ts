/** The indented examples of `help building`. */
export function examplesIn(help: string) {
  return [...help.matchAll(/^ {2}(\S.*)$/gm)].map(([, line]) => line ?? "");
}
