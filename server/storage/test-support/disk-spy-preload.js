// Loaded into each thread of a process, to note in order what it writes, syncs, renames and prints.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const trace = process.env.DISK_SPY;
const { openSync, writeSync } = fs;
const traceFile = openSync(trace, "a");
const note = (...event) => writeSync(traceFile, `${JSON.stringify(event)}\n`);
const paths = new Map();

function after(owner, name, observe) {
  const real = owner[name];
  owner[name] = function (...args) {
    const result = real.apply(this, args);
    if (result instanceof Promise) return result.then((value) => observe(args, value) ?? value);
    observe(args, result);
    return result;
  };
}

function synced(path) {
  if (fs.existsSync(`${trace}.fail`)) {
    fs.rmSync(`${trace}.fail`);
    note("fail", path);
    throw Object.assign(new Error("EIO: i/o error, fsync"), { code: "EIO" });
  }
  note("sync", path);
}

after(fs, "openSync", ([path], fd) => paths.set(fd, String(path)));
after(fs, "writeSync", ([fd]) => paths.has(fd) && note("write", paths.get(fd)));
for (const name of ["fsyncSync", "fdatasyncSync"]) after(fs, name, ([fd]) => synced(paths.get(fd)));
const { fsync } = fs;
fs.fsync = (fd, done) =>
  fsync(fd, (error) => {
    try {
      if (!error) synced(paths.get(fd));
    } catch (failure) {
      return done(failure);
    }
    done(error);
  });
after(fs.promises, "open", ([path], file) => after(file, "sync", () => synced(path)));
after(fs.promises, "rename", ([, to]) => void note("rename", to));
after(process.stdout, "write", ([text]) => note("print", String(text).trim()));
syncBuiltinESMExports();
