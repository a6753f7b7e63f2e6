// JavaScript, because it runs in the worker thread. It leans on the insides of the pinned PGlite.

/**
 * PGlite's `mmap` writes zeros to all of PostgreSQL's shared memory, so the system must find 40 MB at once.
 * Its `shmget` is a plain `malloc`, so a page costs nothing until it is used.
 */
export const SPARSE_MEMORY = "shared_memory_type=sysv";

/** The heap has never been this large by then, so the rest of the segment is new, and all zeros. */
const USED_BEFORE = 1024 * 1024;

/** The line of postmaster.pid with the segment's key and id. */
const SEGMENT_LINE = 6;

/**
 * A real system gives shared memory as zeros, and `malloc` does not. So this clears the start of it when
 * PostgreSQL notes the segment in its lock file, which it does before it writes to it.
 * @param {{ NODEFS: any, HEAPU8: Uint8Array, _pgl_shmat(id: number, at: 0, flags: 0): number }} module
 * @returns {() => boolean} Whether that has been done.
 */
export function clearSharedMemory(module) {
  const streams = module.NODEFS.stream_ops;
  const { write } = streams;
  /** @type {(stream: { path: string }, bytes: Int8Array, offset: number, length: number, at: number) => number} */
  streams.write = (stream, bytes, offset, length, at) => {
    if (stream.path.endsWith("/postmaster.pid")) {
      const text = Buffer.from(bytes.buffer, bytes.byteOffset + offset, length).toString();
      const id = text.split("\n")[SEGMENT_LINE]?.trim().split(/ +/)[1];
      if (id) {
        const start = module._pgl_shmat(Number(id), 0, 0);
        module.HEAPU8.fill(0, start, start + USED_BEFORE);
        streams.write = write;
      }
    }
    return write(stream, bytes, offset, length, at);
  };
  return () => streams.write === write;
}
