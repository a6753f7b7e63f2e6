/**
 * The imports that lie on a cycle of folders, among the modules that dependency-cruiser has found.
 * Its own rule overlooks a cycle between a folder and its subfolder, or between two by way of theirs.
 */
export function importsInCycles(modules) {
  const imports = modules
    .flatMap(({ source, dependencies }) =>
      dependencies.filter(({ followable }) => followable).map(({ resolved }) => [source, resolved]),
    )
    .map(([file, target]) => ({
      file,
      target,
      from: sideOf(file, target),
      to: sideOf(target, file),
    }))
    .filter(({ from, to }) => from !== to);
  const below = new Map(imports.map(({ from }) => [from, new Set()]));
  for (const { from, to } of imports) below.get(from).add(to);

  return imports.filter(({ from, to }) => {
    const reached = new Set([to]);
    for (const folder of reached) for (const next of below.get(folder) ?? []) reached.add(next);
    return reached.has(from);
  });
}

/** The outermost folder that holds one file and not the other. Failing that, the file's own folder, with a slash. */
function sideOf(file, other) {
  const folders = file.split("/").slice(0, -1);
  const depth = folders.findIndex((name, index) => name !== other.split("/")[index]);
  return depth < 0 ? `${folders.join("/")}/` : folders.slice(0, depth + 1).join("/");
}
