import { getTabToken } from "../storage/identity";

/**
 * A channel on which tabs discover each other in the room `code`. A query is `null`, and a response is the
 * tab's token.
 */
function openChannel(code: string, onMessage: (token: string | null) => void): BroadcastChannel {
  const channel = new BroadcastChannel(`peaches.room.${code}`);
  channel.onmessage = ({ data }: MessageEvent<string | null>) => onMessage(data);
  return channel;
}

/** Returns a function that stops responding. */
export function respondToPresenceQueries(code: string, isPresent: () => boolean): () => void {
  const channel = openChannel(
    code,
    (token) => token === null && isPresent() && channel.postMessage(getTabToken()),
  );
  return () => channel.close();
}

/** Returns a function that stops listening. */
export function queryTabPresence(code: string, onResponse: (token: string) => void): () => void {
  const channel = openChannel(code, (token) => token !== null && onResponse(token));
  channel.postMessage(null);
  return () => channel.close();
}
