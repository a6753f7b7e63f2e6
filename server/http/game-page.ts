import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { PageContent } from "../hosting/page/page-content.ts";
import { Stylesheets } from "../hosting/page/stylesheets.ts";
import { dressed } from "./dress-page.ts";

export interface GamePageOptions {
  readonly content: PageContent;
  /** The folder of the built page. */
  readonly pageDir: string;
}

/** A plugin that serves the game's page, with the game's own words and stylesheets in it from the first byte. */
export async function gamePage(app: FastifyInstance, options: GamePageOptions): Promise<void> {
  const { content, pageDir } = options;
  let sheets = new Stylesheets(content.stylesheets);
  let lastFault = "";

  /** An author sees an edit on reloading the page. One that breaks leaves the last good version. */
  const refresh = (): void => {
    try {
      if (sheets.haveChanged) sheets = new Stylesheets(content.stylesheets);
      lastFault = "";
    } catch (error) {
      const { message } = error as Error;
      if (message !== lastFault) app.log.warn(message);
      lastFault = message;
    }
  };

  const sendPage = async (_request: unknown, reply: FastifyReply): Promise<FastifyReply> => {
    const html = await readFile(join(pageDir, "index.html"), "utf8").catch(() => undefined);
    if (html === undefined)
      return reply.code(503).send("This page is not built yet. Run `npm run build`.\n");
    refresh();
    const links = sheets.names.map((name) => `styles/${name}`);
    return reply
      .type("text/html; charset=utf-8")
      .header("cache-control", "public, max-age=0")
      .send(dressed(html, content.words, links));
  };

  app.get("/", sendPage);
  app.get("/index.html", sendPage);
  app.get<{ Params: { name: string } }>("/styles/:name", (request, reply) => {
    const file = sheets.files.get(request.params.name);
    if (!file) return reply.callNotFound();
    return reply
      .type(file.type)
      .header("cache-control", "public, max-age=31536000, immutable")
      .send(file.body);
  });
}
