import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../../src/theme/icon.tsx";
import { NewDialog } from "./new-dialog.tsx";

export function NewAreaButton(): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setAsking(true)}>
        <Icon name="plus" />
        New area
      </button>
      {isAsking && <NewDialog type="area" onClose={() => setAsking(false)} />}
    </>
  );
}
