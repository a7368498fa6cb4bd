import { type ClientMessage, LIMITS } from "@peaches/protocol";
import { getListedFileName, gzipContent, readUploadBytes } from "../../user-files/upload";

export type ScenarioMessage = NonNullable<ClientMessage<"scenario">>;

const EXAMPLE_TEXTS = import.meta.glob<string>("../../../../../examples/map-*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The playable examples. Their names contain a slash, so they never equal the name of an uploaded file. */
export const EXAMPLE_SCENARIOS: readonly ScenarioMessage[] = Object.entries(EXAMPLE_TEXTS).map(
  ([path, file]) => ({
    name: path.slice(path.indexOf("examples/")),
    file,
  }),
);

/** Converts "examples/map-four-corners.json" to "Four corners". */
export function getExampleTitle(example: string): string {
  const title = example.replace(/^examples\/map-|\.json$/g, "").replaceAll("-", " ");
  return title.charAt(0).toUpperCase() + title.slice(1);
}

/** Throws if `file` exceeds the limits, because the server disconnects the sender of an oversized message. */
export async function createScenarioMessage(file: File): Promise<ScenarioMessage> {
  const { bytes, sentBytes } = LIMITS.scenario;
  const name = getListedFileName(file.name);
  const content = await readUploadBytes(file, {
    maxBytes: bytes,
    tooLargeMessage: `A room's scenario has at most ${bytes / 1024} KB.`,
    errorPrefix: `${name}: `,
  });
  const gzipped = await gzipContent(content);
  if (gzipped.byteLength > sentBytes)
    throw new Error(`${name}: A room's scenario has at most ${sentBytes / 1024} KB once gzipped.`);
  return { name, file: gzipped };
}
