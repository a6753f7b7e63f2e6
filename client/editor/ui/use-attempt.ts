import { useSignal } from "@preact/signals";

interface Attempt {
  readonly isBusy: boolean;
  /** The message of what the last try threw. */
  readonly failure: string;
  /** Does nothing while a try is under way, so two clicks do a thing once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAttempt(): Attempt {
  const [isBusy, failure] = [useSignal(false), useSignal("")];
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (isBusy.peek()) return;
    isBusy.value = true;
    failure.value = "";
    await work().catch((error: Error) => (failure.value = error.message));
    isBusy.value = false;
  };
  return { isBusy: isBusy.value, failure: failure.value, run };
}
