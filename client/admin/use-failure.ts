import { useLayoutEffect, useState } from "preact/hooks";

/** Why the operator's last action failed. It is forgotten when the server is well again after trouble. */
export function useFailure(isRunning: boolean): [string | undefined, (failure?: string) => void] {
  const [failure, setFailure] = useState<string>();
  useLayoutEffect(() => {
    if (isRunning) setFailure(undefined);
  }, [isRunning]);
  return [failure, setFailure];
}
