import { join } from "node:path";
import { PACKAGE_ROOT } from "../hosting/package/package-info.ts";

export const PAGE_DIR: string = join(PACKAGE_ROOT, "dist", "client");
