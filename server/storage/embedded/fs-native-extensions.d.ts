// Version 1.5 ships no types, and 1.6 crashes Node 20.
declare module "fs-native-extensions" {
  /** Takes an exclusive lock on a file, unless another open file description holds one. */
  export function tryLock(fd: number): boolean;
}
