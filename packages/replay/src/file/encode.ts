import type { Replay, ReplayFooter } from "../format/replay";

export function encodeReplay({ header, steps, results }: Replay): Promise<Uint8Array<ArrayBuffer>> {
  const footer: ReplayFooter = { results, steps: steps.length };
  return encodeLines([header, ...steps, footer].map((line) => JSON.stringify(line)));
}

export async function encodeLines(lines: readonly string[]): Promise<Uint8Array<ArrayBuffer>> {
  const gzipped = new Blob([lines.join("\n"), "\n"]).stream().pipeThrough(new CompressionStream("gzip"));
  return new Uint8Array(await new Response(gzipped).arrayBuffer());
}
