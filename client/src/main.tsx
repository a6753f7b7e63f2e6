import "./theme/base.css";
import { render } from "preact";
import { onLostFocus } from "./browser/lost-focus.ts";
import { followVisualViewport } from "./browser/visual-viewport.ts";
import { rescueFocus } from "./input/focus.ts";
import { redirectTyping } from "./input/keys.ts";
import { applySettings } from "./settings/settings.ts";
import { App } from "./shell/app.tsx";
import { Client } from "./state/client.ts";

const client = new Client();
applySettings(client.settings);
followVisualViewport();
onLostFocus(rescueFocus);
addEventListener("keydown", redirectTyping);
render(<App client={client} />, document.body.appendChild(document.createElement("div")));
client.session.connect();
