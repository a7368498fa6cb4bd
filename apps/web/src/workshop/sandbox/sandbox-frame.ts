import { resolveUrl } from "../../urls";

/** A hidden iframe with an opaque origin and no network access, which hosts one worker. */
export class SandboxFrame {
  private readonly frame = document.createElement("iframe");
  private readonly loading = new Promise((resolve) => this.frame.addEventListener("load", resolve));

  constructor() {
    this.frame.sandbox.add("allow-scripts");
    this.frame.hidden = true;
    this.frame.src = resolveUrl("/sandbox");
    document.body.append(this.frame);
  }

  /** Returns a port to the worker. Messages are queued until it has started. */
  startWorker(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    Promise.all([import("./worker.ts?script-text"), this.loading]).then(
      // The frame's origin is opaque, so `targetOrigin` cannot name it.
      ([script]) => this.frame.contentWindow?.postMessage(script.default, "*", [port2]),
      // The port then receives nothing, as when the frame cannot be fetched.
      () => undefined,
    );
    return port1;
  }

  close(): void {
    this.frame.remove();
  }
}
