import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { databases, freshEmbedded } from "../storage/test-support/databases.ts";
import { temporaryFolder } from "../test-support/temporary-folder.ts";
import { runCli } from "./test-support/cli-process.ts";
import { postOffice } from "./test-support/post-office.ts";
import { serveForTest } from "./test-support/serve-for-test.ts";
import { flagsFor, type ServerProcess } from "./test-support/server-process.ts";

const PATIENTLY = { timeout: 60_000 };

const send = (server: ServerProcess, letter: string) =>
  fetch(`${server.url}/game/post/${letter}`, { method: "POST" });

async function jobsOf(server: ServerProcess) {
  const headers = { authorization: `Bearer ${await server.adminToken()}` };
  return (await (await fetch(`${server.url}/admin/overview`, { headers })).json()).jobs;
}

describe.each(databases())("on $name", ({ fresh }) => {
  test("a job outlives SIGKILL, and one from a turn that was undone never runs", async () => {
    const office = postOffice(await temporaryFolder());
    const server = await serveForTest({ ...(await fresh()), ...office.options });
    await office.set("hang");
    expect((await send(server, "refused")).status).toBe(400);
    const begun = `post begun ${await (await send(server, "begun")).text()}`;
    await expect.poll(office.log, PATIENTLY).toEqual(["start", begun]);
    const fresher = `post fresher ${await (await send(server, "fresher")).text()}`;
    await server.kill();

    const before = await office.log();
    await office.clear("hang");
    await server.restart();
    await expect.poll(() => jobsOf(server), PATIENTLY).toMatchObject({ pending: 0, stuck: 0 });
    expect(await office.log()).toEqual([...before, "start", begun, fresher]);

    await server.restart();
    expect(await jobsOf(server)).toMatchObject({ pending: 0 });
    expect(await office.log()).toEqual([...before, "start", begun, fresher, "start"]);
  }, 300_000);
});

test("neither a job nor a hook that hangs keeps a server from stopping, and no tool runs them", async () => {
  const folder = await temporaryFolder();
  const office = postOffice(folder);
  const options = { ...(await freshEmbedded()), ...office.options };
  const server = await serveForTest(options);
  await office.set("hang");
  const posted = `post a ${await (await send(server, "a")).text()}`;
  await expect.poll(office.log, PATIENTLY).toEqual(["start", posted]);
  expect(await server.cli.stop("SIGTERM")).toBe(0);
  expect(server.cli.stderr).toMatch(/`onStop` was cut off/);

  await office.clear("hang");
  for (const tool of [["plan"], ["doctor"], ["export", join(folder, "export")]])
    expect(await runCli([...tool, ...flagsFor(options)], options)).toMatchObject({ code: 0 });
  expect(await office.log()).toEqual(["start", posted]);

  await office.set("broken");
  expect(await runCli(["start", "--port", "0", ...flagsFor(options)], options)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/`onStart` failed: Error: The door is stuck\n.*game\.ts/),
  });
  await office.clear("broken");
  await server.restart();
  await expect.poll(office.log, PATIENTLY).toEqual(["start", posted, "start", "start", posted]);
  expect(await (await fetch(`${server.url}/game/stops`)).json()).toBe(1);
}, 300_000);
