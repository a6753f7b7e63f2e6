import "../src/theme/base.css";
import "./admin.css";
import { type JSX, render } from "preact";
import { onLostFocus } from "../src/browser/lost-focus.ts";
import { applySettings, Settings } from "../src/settings/settings.ts";
import { Api } from "./api.ts";
import { Dashboard } from "./dashboard.tsx";
import { SignIn } from "./sign-in.tsx";

function Page({ api }: { api: Api }): JSX.Element {
  return api.token.value === "" ? <SignIn api={api} /> : <Dashboard api={api} />;
}

applySettings(new Settings());
onLostFocus(() =>
  document.querySelector<HTMLElement>("#token, h1[tabindex]")?.focus({ preventScroll: true }),
);
render(<Page api={new Api()} />, document.body.appendChild(document.createElement("div")));
