import { tellOperator } from "../output/print.ts";

// One Ctrl-C arrives twice under `npm start`: from the terminal, and passed on by npm.
const ECHO_MS = 1000;

/** Resolves at the first SIGINT or SIGTERM. A later one gives up on a clean stop. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const onSignal = (): void => {
      firstAt ??= performance.now();
      resolve();
      if (performance.now() - firstAt < ECHO_MS) return;
      tellOperator("Stopped without waiting. All that players were told is already saved.");
      process.exit(1);
    };
    process.on("SIGINT", onSignal).on("SIGTERM", onSignal);
  });
}
