// All that needs CodeMirror, which the page loads only when it is first wanted.
export { ScriptEditor } from "./script-editor.tsx";
export { YamlEditor } from "./yaml-editor.tsx";
