import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromHere("."),
  base: "./",
  // It writes `.br` and `.gz` beside each text file, so that the server compresses nothing.
  plugins: [compression()],
  resolve: { alias: { "hearthwild/protocol": fromHere("../shared/index.ts") } },
  // Built apart, the two pages share no chunk, so the admin page costs players nothing.
  builder: {},
  environments: {
    client: {},
    admin: {
      consumer: "client",
      build: { emptyOutDir: false, rolldownOptions: { input: fromHere("admin.html") } },
    },
  },
  build: {
    outDir: fromHere("../dist/client"),
    emptyOutDir: true,
    // The content security policy allows no `data:` fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 600,
  },
});
