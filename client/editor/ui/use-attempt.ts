import { useSignal } from "@preact/signals";

interface State {
  readonly isBusy?: true;
  /** The message of what the last try threw. */
  readonly failure?: string;
  /** What the last try gave, if that was words for the builder. */
  readonly message?: string;
}

export interface Attempt extends State {
  /** Does nothing while a try is under way, so two clicks do a thing once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAttempt(): Attempt {
  const state = useSignal<State>({});
  const run = async (work: () => Promise<unknown>): Promise<void> => {
    if (state.peek().isBusy) return;
    state.value = { isBusy: true };
    state.value = await work().then(
      (result) => (typeof result === "string" ? { message: result } : {}),
      (error: Error) => ({ failure: error.message }),
    );
  };
  return { ...state.value, run };
}
