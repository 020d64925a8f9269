import { children, gaps } from "../../../scripts/pages/floor/support.js";

/** Runs in the page. A path is a global, or an interface and one of its members. */
function remove(paths) {
  const found = paths.map((path) => [
    path.slice(0, -1).reduce((owner, name) => owner?.[name], globalThis) ??
      (path[0] === "TypedArray" ? Object.getPrototypeOf(Uint8Array) : undefined),
    path.at(-1),
  ]);
  for (const [owner, key] of found) {
    const name = key.replace(/_static$/, "").replace(/^(.*)_event$/, "on$1");
    const members = key.endsWith("_static") ? [owner] : [owner, owner?.prototype];
    const holders = owner === Window ? [globalThis] : members;
    for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
  }
}

/** A script that deletes every global and member that one of the oldest supported browsers lacks. */
export function withoutNewerApis() {
  const globals = ["api", "javascript.builtins", "javascript.builtins.Intl"].flatMap(children);
  const paths = [...globals, ...globals.flatMap(children)]
    .filter((feature) => gaps(feature).length > 0)
    .map((feature) => feature.replace(/^(api|javascript\.builtins)\./, "").split("."));
  return `(${remove})(${JSON.stringify(paths)});`;
}
