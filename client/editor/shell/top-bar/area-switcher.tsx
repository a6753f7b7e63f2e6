import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titleOf } from "../../../../shared/editor/titles.ts";
import { Icon } from "../../../src/theme/icon.tsx";
import { useEditor } from "../../state/editor.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { AreaBadge } from "./area-badge.tsx";
import { AreaList } from "./area-list.tsx";

export function AreaSwitcher(): JSX.Element {
  const editor = useEditor();
  const [isOpen, setOpen] = useState(false);
  const key = `area:${editor.feed.area.value?.key}`;
  const header = editor.saved(key);
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        class="shell-switcher"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class="unseen">Switch area: </span>
        <span class="shell-area-name">{header ? titleOf(key, header) : "No area"}</span>
        {header && <AreaBadge isDraft={header.draft === true} />}
        <Icon name="down" />
      </button>
      {isOpen && (
        <Dialog title="Your areas" onClose={close}>
          <AreaList onChosen={close} />
        </Dialog>
      )}
    </>
  );
}
