/**
 * The URL from which the game is served, with a trailing slash. A proxy may add a path prefix. The document's
 * base is relative, so it is read once, before any navigation.
 */
export const ROOT_URL = new URL(document.baseURI);

export function resolveUrl(path: string, root: string | URL = ROOT_URL): string {
  return new URL(path.replace(/^\//, ""), root).href;
}

export function getRoomPath(code: string): string {
  return `/r/${encodeURIComponent(code)}`;
}

export function getReplayPath(id: string): string {
  return `/replay/${encodeURIComponent(id)}`;
}

/** Punctuation that remains on a link copied from a sentence. No valid URL of the game ends in it. */
const TRAILING_PUNCTUATION = /(?:[.,;:!?)\]']|%(?:20|22|3E|E2%80%(?:99|9D|A6)|E3%80%82))+$/i;

if (TRAILING_PUNCTUATION.test(location.href))
  history.replaceState(null, "", location.href.replace(TRAILING_PUNCTUATION, ""));
