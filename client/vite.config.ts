import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Writes `.br` and `.gz` beside each text file, so that the server compresses nothing. */
function precompress(): Plugin {
  return {
    name: "precompress",
    async writeBundle({ dir = "" }, bundle): Promise<void> {
      for (const name of Object.keys(bundle).filter((file) => /\.(html|js|css)$/.test(file))) {
        const path = join(dir, name);
        const bytes = await readFile(path);
        await writeFile(`${path}.br`, brotliCompressSync(bytes));
        await writeFile(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  root: fromHere("."),
  base: "./",
  plugins: [precompress()],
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
