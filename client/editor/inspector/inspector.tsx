import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { YamlView } from "../code/yaml-view.tsx";
import { DefinitionForm } from "../forms/definition-form.tsx";
import { GoHere } from "../play/go-here.tsx";
import { Uses } from "../search/uses.tsx";
import { useEditor } from "../state/editor.ts";
import { Conflicts } from "../together/conflicts.tsx";

export function Inspector(): JSX.Element {
  const editor = useEditor();
  const [isYaml, setYaml] = useState(false);
  const spot = editor.selection.value;
  if (!spot || !editor.shapes.value || !editor.shown(spot.key)) return <section class="panel" />;
  const { key } = spot;
  return (
    <section class="panel" key={key}>
      <button type="button" class="plain" onClick={() => setYaml(!isYaml)}>
        {isYaml ? "Form" : "YAML"}
      </button>
      <button type="button" class="primary" onClick={() => void editor.saver.save(key)}>
        Save
      </button>
      {key.startsWith("room:") && <GoHere room={key} />}
      <Conflicts definition={key} />
      {isYaml ? <YamlView definition={key} /> : <DefinitionForm definition={key} />}
      <Uses definition={key} />
    </section>
  );
}
