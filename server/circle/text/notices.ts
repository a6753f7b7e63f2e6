/** The files of lib/text that players read with a command, by its verb. */
export const NOTICES = {
  credits: "credits",
  news: "news",
  motd: "motd",
  info: "info",
  policy: "policies",
} as const;

/** Each is kept as a page of help. Under the verb itself, the command's own page would hide it. */
export function pageOfNotice(verb: string): string {
  return `our-${verb}`;
}
