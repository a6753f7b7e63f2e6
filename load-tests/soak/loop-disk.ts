import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rename, rm, truncate, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { SetupError } from "../../server/engine/core/setup-error.ts";
import { until } from "./rig.ts";

const DISK_BYTES = 512 * 2 ** 20;

const run = promisify(execFile);

/**
 * An ext4 disk whose power can be cut. What is written to it waits in the system's cache, and
 * reaches the image file only when it is synced, so a copy of the image is what a power cut leaves.
 */
export class LoopDisk {
  /** Where it is mounted. */
  readonly path: string;
  readonly #folder: string;
  readonly #image: string;
  #isMounted = false;
  #work: Promise<unknown> = Promise.resolve();
  #isReleased = false;

  private constructor(folder: string) {
    this.#folder = folder;
    this.#image = join(folder, "image");
    this.path = join(folder, "disk");
  }

  /** @throws with what this machine lacks. */
  static async make(atEnd: (release: () => Promise<void>) => void): Promise<LoopDisk> {
    if (process.platform !== "linux") throw lacking("this is not Linux");
    if (process.getuid?.() !== 0) throw lacking("this user is not root");
    const disk = new LoopDisk(await mkdtemp(join(tmpdir(), "hearthwild-power-")));
    atEnd(() => disk.#release());
    await mkdir(disk.path);
    await disk.format().catch((error: Error) => {
      throw lacking(`no disk could be made (${error.message.trim()})`);
    });
    return disk;
  }

  /** Leaves it empty. */
  format(): Promise<void> {
    return this.#swap(async (image) => {
      await writeFile(image, "");
      await truncate(image, DISK_BYTES);
      await run("mkfs.ext4", ["-q", "-b4096", "-Elazy_itable_init=0,lazy_journal_init=0", image]);
    });
  }

  /** Loses all that was not synced. Whatever used the disk must have ended. */
  cutPower(): Promise<void> {
    return this.#swap(async (image) => {
      const { stdout: device } = await run("findmnt", ["-no", "SOURCE", this.path]);
      const writes = async (): Promise<string> => {
        const stat = await readFile(`/sys/block/${basename(device.trim())}/stat`, "utf8");
        const fields = stat.trim().split(/\s+/);
        return `${fields[4]} done, ${fields[8]} under way`;
      };
      // A copy during which the system wrote would mix two moments, as no power cut does.
      await until("the disk is still", async () => {
        const before = await writes();
        await run("cp", ["--sparse=always", this.#image, image]);
        return before.endsWith(" 0 under way") && before === (await writes());
      });
    });
  }

  /** Mounts the image that `make` writes in place of the present one. */
  #swap(make: (image: string) => Promise<void>): Promise<void> {
    const swap = async (): Promise<void> => {
      if (this.#isReleased) throw new Error("The disk has been released.");
      const next = `${this.#image}.next`;
      await make(next);
      await this.#unmount();
      await rename(next, this.#image);
      // Without ext4's own kindnesses: a journal written every five seconds, and a sync before a rename.
      await run("mount", ["-o", "loop,commit=600,noauto_da_alloc", this.#image, this.path]);
      this.#isMounted = true;
    };
    const swapping = swap();
    this.#work = swapping.catch(() => {});
    return swapping;
  }

  /** The loop device goes with the mount. */
  async #unmount(): Promise<void> {
    if (this.#isMounted) await run("umount", ["--lazy", this.path]);
    this.#isMounted = false;
  }

  async #release(): Promise<void> {
    this.#isReleased = true;
    await this.#work;
    await this.#unmount();
    await rm(this.#folder, { recursive: true, force: true });
  }
}

function lacking(what: string): SetupError {
  return new SetupError(
    "NO_LOOP_DISK",
    `Cutting the power needs root and a loop device, and ${what}.`,
    "Run it as root on Linux, with mkfs.ext4 and outside a container, or name only the other forms.",
  );
}
