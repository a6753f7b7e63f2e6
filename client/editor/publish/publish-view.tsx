import type { JSX } from "preact";
import { saveFile } from "../../src/browser/save-file.ts";
import { useEditor } from "../state/editor.ts";
import type { OpenArea } from "../state/open-area.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useAttempt } from "../ui/use-attempt.ts";
import { BuilderList } from "./builder-list.tsx";
import { Checklist } from "./checklist.tsx";
import { Opening } from "./opening.tsx";
import { Outcome } from "./outcome.tsx";
import type { Findings } from "./use-findings.ts";

interface Props {
  readonly area: OpenArea;
  readonly findings: Findings;
  onClose(): void;
  onShowProblems(): void;
}

export function PublishView({ area, findings, onClose, onShowProblems }: Props): JSX.Element {
  const title = `Publish ${useEditor().titleOf(`area:${area.key}`)}`;
  return (
    <Dialog title={title} class="publish-view" onClose={onClose}>
      <Checklist findings={findings} onShowProblems={onShowProblems} onLeave={onClose} />
      <Opening area={area.key} />
      <BuilderList area={area.key} />
      <Download area={area.key} />
    </Dialog>
  );
}

function Download({ area }: { area: string }): JSX.Element {
  const { api } = useEditor();
  const attempt = useAttempt();
  const download = async (): Promise<string> => {
    const { file, text } = await api.call("download", { area });
    saveFile(new Blob([text], { type: "application/yaml" }), file);
    return `${file} is in your downloads.`;
  };
  return (
    <section class="publish-part">
      <h3 class="heading">As a world file</h3>
      <div class="publish-row">
        <p class="hint">
          All that is saved in this area, to keep or to put among the world's files.
        </p>
        <Button class="plain" isDisabled={attempt.isBusy} onPress={() => attempt.run(download)}>
          Download
        </Button>
      </div>
      <Outcome of={attempt} />
    </section>
  );
}
