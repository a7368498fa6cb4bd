import type { Page, WebSocketRoute } from "@playwright/test";

/** Intercepts a page's room socket, to add latency or to queue its messages. */
export class WebSocketProxy {
  private queue: (() => void)[] | undefined;

  static async install(page: Page, roundTripMs = 0): Promise<WebSocketProxy> {
    const proxy = new WebSocketProxy();
    const createForwarder = (to: WebSocketRoute) => (message: string | Buffer) =>
      setTimeout(() => proxy.forward(() => to.send(message)), roundTripMs / 2);
    await page.routeWebSocket(/sessionId=/, (browserSocket) => {
      const serverSocket = browserSocket.connectToServer();
      browserSocket.onMessage(createForwarder(serverSocket));
      serverSocket.onMessage(createForwarder(browserSocket));
    });
    await page.reload();
    return proxy;
  }

  pause() {
    this.queue = [];
  }

  resume() {
    const queue = this.queue ?? [];
    this.queue = undefined;
    for (const deliver of queue) deliver();
  }

  private forward(deliver: () => void) {
    if (this.queue) this.queue.push(deliver);
    else deliver();
  }
}
