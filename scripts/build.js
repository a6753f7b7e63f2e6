import { build } from "./compile.js";
import { installIfNeeded } from "./install.js";

installIfNeeded();
build();
