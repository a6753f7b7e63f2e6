import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { defineCollection, defineGame, defineJob, refuse } from "hearthwild";
import basic from "hearthwild/basic";

// The test reads what has happened from the file `log` in this folder, and steers with files beside it.
const folder = process.env.POST_OFFICE ?? "";
const note = (line: string) => appendFileSync(join(folder, "log"), `${line}\n`);
const has = (file: string) => existsSync(join(folder, file));
const never = () => new Promise(() => setInterval(() => undefined, 1000));

const Marks = defineCollection<number>("marks");

const post = defineJob<string>({
  name: "post",
  tries: 2,
  async run(letter, { id }) {
    note(`post ${letter} ${id}`);
    if (has("hang")) await never();
    if (has("fail")) throw new Error("The <b>road</b> is out");
  },
});

export default defineGame({
  name: "post-office",
  uses: [basic],
  jobs: [post],
  routes: {
    "POST /post/:letter": async (_request, { turn, world, params: { letter = "" } }) => {
      const id = await turn(() => {
        const id = world.enqueue(post, letter);
        // No record is in memory at first, so the turn is undone here and run again.
        world.records(Marks).get(letter);
        return letter === "refused" ? refuse("Not that one.") : id;
      });
      return new Response(id);
    },
    "GET /stops": async (_request, { turn, world }) =>
      Response.json(await turn(() => world.records(Marks).get("stops") ?? 0)),
    "GET /page": () =>
      new Response(
        `<body><script>try { document.body.append("Read " + localStorage.length) } catch (error) { document.body.append(error.name) }</script>`,
        {
          headers: {
            "content-type": "text/html",
            "content-security-policy": "script-src 'unsafe-inline'",
          },
        },
      ),
  },
  onStart() {
    note("start");
    if (has("broken")) throw new Error("The door is stuck");
  },
  async onStop({ turn, world }) {
    const marks = world.records(Marks);
    await turn(() => marks.set("stops", (marks.get("stops") ?? 0) + 1));
    if (has("hang")) await never();
  },
});
