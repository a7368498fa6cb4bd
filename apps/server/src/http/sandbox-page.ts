import type { RequestHandler } from "express";

/**
 * `sandbox` gives the page an opaque origin, with no storage and no access to the game's page. A worker
 * created from a blob inherits this policy, so it can run its own code and fetch nothing.
 */
const CONTENT_SECURITY_POLICY = [
  "sandbox allow-scripts",
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval' blob:",
  "worker-src blob:",
  "frame-ancestors 'self'",
].join("; ");

/**
 * Each message terminates the previous worker, starts one from the message's script, and transfers the
 * message's port to it.
 */
const SANDBOX_HTML = `<!doctype html>
<html lang="en">
<title>Sandbox</title>
<script>
  let worker, url;
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    worker?.terminate();
    URL.revokeObjectURL(url);
    url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    worker = new Worker(url);
    worker.postMessage(null, [...ports]);
  };
</script>
</html>
`;

/** Serves the iframe in which the workshop runs a user's bot. The bot's code is never sent to the server. */
export const sendSandboxPage: RequestHandler = (_request, response) => {
  response
    .set({ "Content-Security-Policy": CONTENT_SECURITY_POLICY, "Cache-Control": "no-cache" })
    .type("html")
    .send(SANDBOX_HTML);
};
