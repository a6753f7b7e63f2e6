import { fileURLToPath } from "node:url";
import { defineConfig, type EnvironmentOptions } from "vite";
import { compression } from "vite-plugin-compression2";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const pageOf = (html: string): EnvironmentOptions => ({
  consumer: "client",
  build: { emptyOutDir: false, rolldownOptions: { input: fromHere(html) } },
});

export default defineConfig({
  root: fromHere("."),
  base: "./",
  // It writes `.br` and `.gz` beside each text file, so that the server compresses nothing.
  plugins: [compression()],
  resolve: { alias: { "hearthwild/protocol": fromHere("../shared/index.ts") } },
  // Built apart, the pages share no chunk, so the admin page and the editor cost players nothing.
  builder: {},
  environments: {
    client: {},
    admin: pageOf("admin.html"),
    editor: pageOf("build.html"),
  },
  build: {
    outDir: fromHere("../dist/client"),
    emptyOutDir: true,
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    // No page has a link that preloads a module.
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 600,
  },
});
