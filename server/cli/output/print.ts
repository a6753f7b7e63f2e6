import { harmlessText } from "hearthwild/protocol";

/** A result, on standard output. It may quote world files, so it is made harmless first. */
export function print(text: string): void {
  console.log(harmlessText(text));
}

/** Progress, a warning or a failure, on standard error. */
export function tellOperator(text: string): void {
  console.error(harmlessText(text));
}

/** A path, as it is typed in a command that we suggest. */
export function asArgument(path: string): string {
  return /^[\w./-]+$/.test(path) ? path : JSON.stringify(path);
}

/** Exits even if a game left a timer running, but not before a slow pipe has taken all our output. */
export async function exitWhenFlushed(): Promise<never> {
  for (const stream of [process.stdout, process.stderr]) {
    await new Promise((resolve) => stream.on("error", resolve).write("", resolve));
  }
  process.exit();
}
