/** Sends the JSON requests of one link to a benchmark's own server. */
export class ApiClient {
  constructor(
    private readonly serverUrl: string,
    private readonly secret?: string,
  ) {}

  /** Rejects if the status is 400 or more, so a refusal cannot pass for a fast response. */
  async sendRequest<Body = object>(method: string, path: string, body?: object): Promise<Body> {
    const response = await fetch(new URL(path, this.serverUrl), {
      method,
      headers: {
        ...(this.secret && { Authorization: `Bearer ${this.secret}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
    });
    if (response.ok) return (await response.json()) as Body;
    throw new Error(`${method} ${path} returned status ${response.status}: ${await response.text()}`);
  }
}
