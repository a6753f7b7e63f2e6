import "@fontsource-variable/alegreya/wght.css";
import "@fontsource-variable/jetbrains-mono/wght.css";
import "./shell/palette.css";
import "./shell/base.css";
import { render } from "preact";
import { Client } from "./client.ts";
import { applySettings } from "./settings/settings.ts";
import { App } from "./shell/app.tsx";
import { followVisualViewport } from "./shell/visual-viewport.ts";

const client = new Client();
applySettings(client.settings);
followVisualViewport();
render(<App client={client} />, document.body.appendChild(document.createElement("div")));
client.session.connect();
