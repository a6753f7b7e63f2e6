import { SetupError } from "../../engine/core/setup-error.ts";

const WORDS: readonly [RegExp, string][] = [
  [/Unset DATABASE_URL, and leave/g, "Leave"],
  [/DATABASE_URL( or --database-url| \(or --database-url\))?|--database-url/g, "`databaseUrl`"],
  [/--host or HOST/g, "`host`"],
  [/--telnet-port/g, "`telnetPort`"],
  [/--replace-game/g, "`replaceGame: true`"],
  [/(?<![\w/-])--(game|world|data|port)( NEW-FOLDER)?(?![\w-])/g, "`$1`"],
  [/--help lists/g, "docs/running.md lists"],
];

/** Throws again. The floors below name their cures by the command's flags, which a program knows as options. */
export function throwInOptionWords(error: unknown): never {
  if (error instanceof SetupError) {
    const reword = (text: string): string =>
      WORDS.reduce((sofar, [flag, option]) => sofar.replace(flag, option), text);
    error.stack &&= reword(error.stack);
    error.message = reword(error.message);
  }
  throw error;
}
