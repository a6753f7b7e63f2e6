import type { JSX } from "preact";
import { useEditor } from "../state/editor.ts";
import type { SetAside } from "../state/unsaved-work.ts";
import { Button } from "../ui/button.tsx";
import { forget, takeMineBack } from "./resolving.ts";
import { placeOf, quoted } from "./wording.ts";

interface Props {
  readonly definition: string;
  readonly isNamed?: boolean;
  /** A button that was pressed is about to go. */
  onDone(): void;
}

/** The builder's versions that lost a conflict. They stay until they are taken back or forgotten. */
export function SetAsideList({ definition: key, isNamed, onDone }: Props): JSX.Element {
  const editor = useEditor();
  const restore = async (version: SetAside): Promise<void> => {
    onDone();
    try {
      const { value } = await editor.api.call("read", { key });
      if (!editor.unsaved.setAside.peek()[key]?.includes(version)) return;
      if (editor.unsaved.of(key)?.yaml !== undefined)
        editor.notices.fail("Mend the YAML first, since it cannot be read as it stands.");
      else if (takeMineBack(editor, key, version, value)) editor.select(key, version.path);
      else editor.notices.fail("What this was part of has been removed. You can still copy it.");
    } catch (error) {
      editor.notices.fail((error as Error).message);
    }
  };
  const drop = (version: SetAside): void => {
    onDone();
    forget(editor, key, version);
  };
  return (
    <>
      {editor.unsaved.setAside.value[key]?.map((version) => (
        <div class="together-aside">
          <details>
            <summary>
              Set aside: your version of {placeOf(editor, key, version.path)}
              {isNamed && ` (${editor.titleOf(key)})`}
            </summary>
            <p>{version.mine === undefined ? "You had removed it." : quoted(version.mine)}</p>
          </details>
          <Button onPress={() => restore(version)}>Take mine back</Button>
          <Button onPress={() => drop(version)}>Forget it</Button>
        </div>
      ))}
    </>
  );
}
