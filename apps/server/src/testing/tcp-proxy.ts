import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const LOOPBACK = "127.0.0.1";

/** A TCP proxy to a local port that can simulate network failures. */
export class TcpProxy {
  private readonly sockets = new Set<Socket>();
  private readonly silenced = new Set<Socket>();
  private readonly webSockets = new Set<Socket>();
  private isOffline = false;
  private readonly listener = createServer({ noDelay: true }, (clientSocket) => {
    if (this.isOffline) return void clientSocket.destroy();
    const serverSocket = connect({ host: LOOPBACK, port: this.targetPort, noDelay: true });
    clientSocket.once("data", (request) => {
      if (/^upgrade: websocket/im.test(String(request))) this.webSockets.add(clientSocket).add(serverSocket);
    });
    this.forward(clientSocket, serverSocket);
    this.forward(serverSocket, clientSocket);
  });

  private constructor(private readonly targetPort: number) {}

  static async start(port: number): Promise<TcpProxy> {
    const proxy = new TcpProxy(port);
    await once(proxy.listener.listen(0, LOOPBACK), "listening");
    return proxy;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.listener.address() as AddressInfo).port}`;
  }

  /** Destroys the current connections, which both ends detect. New connections work. */
  dropConnections(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /** Drops the current connections, and refuses new ones until `goOnline`. */
  goOffline(): void {
    this.isOffline = true;
    this.dropConnections();
  }

  goOnline(): void {
    this.isOffline = false;
  }

  /** The current WebSockets stay open and forward nothing more, not even a close. Other connections work. */
  silence(): void {
    for (const socket of this.webSockets) this.silenced.add(socket);
  }

  close(): void {
    this.listener.close();
    this.dropConnections();
  }

  private forward(from: Socket, to: Socket): void {
    this.sockets.add(from);
    from.on("data", (bytes) => this.silenced.has(from) || to.write(bytes));
    // A close always follows.
    from.on("error", () => undefined);
    from.on("close", () => {
      this.sockets.delete(from);
      this.webSockets.delete(from);
      if (!this.silenced.delete(from)) to.end();
    });
  }
}
