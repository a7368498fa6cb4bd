/** `engines` in package.json has the same version. `check` and `tournament` need its `process.permission.drop`. */
const [MIN_MAJOR, MIN_MINOR] = [26, 3];

/** Returns an error message if the running Node is too old. */
export function getNodeVersionError() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > MIN_MAJOR || (major === MIN_MAJOR && minor >= MIN_MINOR)) return undefined;
  return `Peaches needs Node ${MIN_MAJOR}.${MIN_MINOR} or later. This is Node ${process.versions.node}: get a newer one from https://nodejs.org.`;
}
