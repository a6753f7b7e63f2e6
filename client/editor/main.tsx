import "../src/theme/base.css";
import "./ui/controls.css";
import { render } from "preact";
import { applySettings, Settings } from "../src/settings/settings.ts";
import { App } from "./shell/app.tsx";
import { Api } from "./state/api.ts";

const settings = new Settings();
applySettings(settings);
render(
  <App api={new Api()} settings={settings} />,
  document.body.appendChild(document.createElement("div")),
);
