import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { titleOf } from "../../../shared/editor/titles.ts";
import { YamlView } from "../code/yaml-view.tsx";
import { GoHere } from "../play/go-here.tsx";
import { Uses } from "../search/uses.tsx";
import { useEditor } from "../state/editor.ts";
import { Conflicts } from "../together/conflicts.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { parseKey } from "../values/keys.ts";
import { WorldForm } from "../widgets/world-form.tsx";
import { Successor } from "./absent.tsx";
import { DefinitionMenu } from "./actions/definition-menu.tsx";
import { Title } from "./title.tsx";

const VIEWS = ["Form", "YAML"] as const;
export type View = (typeof VIEWS)[number];

interface Props {
  readonly definition: string;
  readonly view: View;
  onView(view: View): void;
}

export function DefinitionView({ definition: key, view, onView }: Props): JSX.Element {
  const editor = useEditor();
  const { type } = parseKey(key);
  const [shapes, spot, value] = [editor.shapes.value, editor.selection.value, editor.shown(key)];
  const mayEdit = shapes?.types[type]?.mayEdit === true;
  const isStored = editor.saved(key) !== undefined;
  const hasMoved =
    !isStored && editor.unsaved.of(key)?.before && editor.feed.area.value?.successorOf(key);
  const isUnreadable = editor.unsaved.of(key)?.yaml !== undefined;
  useLayoutEffect(() => {
    if (isUnreadable) onView("YAML");
    else if (spot?.path.length) onView("Form");
  }, [spot]);
  return (
    <>
      <Title definition={key} title={titleOf(key, value)}>
        {mayEdit && <DefinitionMenu definition={key} />}
      </Title>
      <div class="inspector-tools">
        <Tabs label="View" names={VIEWS} open={view} onOpen={onView} />
        {type === "room" && isStored && <GoHere room={key} />}
      </div>
      <div class="inspector-body" role="tabpanel" aria-label={view} tabIndex={mayEdit ? -1 : 0}>
        {/* To make it again would make a second. */}
        {hasMoved ? <Successor definition={key} /> : <Conflicts definition={key} />}
        {!mayEdit && (
          <p class="inspector-note">
            Only an admin can change this, since it reaches beyond its area. The YAML view shows all
            of it.
          </p>
        )}
        {view === "Form" && isUnreadable && (
          <p class="inspector-note">
            The YAML cannot be read as it stands. Mend it or discard it to use the form.
          </p>
        )}
        <fieldset disabled={!mayEdit || (view === "Form" && isUnreadable)}>
          {view === "Form" ? <WorldForm definition={key} /> : <YamlView definition={key} />}
        </fieldset>
        {isStored && <Uses definition={key} />}
      </div>
    </>
  );
}
