import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Settings } from "../../src/settings/settings.ts";
import { type Api, accountOf } from "../state/api.ts";
import { Editor, EditorContext } from "../state/editor.ts";
import { Layout } from "./frame/layout.ts";
import { catchLostFocus } from "./frame/region-focus.ts";
import { SignIn } from "./sign-in.tsx";
import { Workspace } from "./workspace.tsx";

export function App({ api, settings }: { api: Api; settings: Settings }): JSX.Element {
  const login = api.login.value;
  const editor = useMemo(() => login && new Editor(api, settings, accountOf(login)), [login]);
  useEffect(() => () => editor?.close(), [editor]);
  const layout = useMemo(() => new Layout(), []);
  useEffect(catchLostFocus, []);
  if (!editor) return <SignIn api={api} />;
  return (
    <EditorContext.Provider value={editor}>
      <Workspace key={login?.token} layout={layout} />
    </EditorContext.Provider>
  );
}
