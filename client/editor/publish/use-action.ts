import { useRef, useState } from "preact/hooks";
import { CallError } from "../state/api.ts";

export interface Action {
  readonly isBusy: boolean;
  /** How the last one went. A dialog hides the page's own notices. */
  readonly outcome?: { readonly message: string; readonly isFailure?: boolean };
  /** Does nothing while another runs. `work` gives what to tell the builder. */
  run(work: () => Promise<string>): Promise<void>;
}

export function useAction(): Action {
  const isRunning = useRef(false);
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  async function run(work: () => Promise<string>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      setState({ isBusy: false, outcome: { message: await work() } });
    } catch (error) {
      const message = error instanceof CallError ? error.message : "That did not work.";
      setState({ isBusy: false, outcome: { message, isFailure: true } });
    } finally {
      isRunning.current = false;
    }
  }
  return { ...state, run };
}
