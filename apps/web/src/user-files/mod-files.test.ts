import { LIMITS } from "@peaches/protocol";
import { expect, it } from "vitest";
import { hasUnsentEdits, packMod, selectFilesToOffer, toClassFile } from "./mod-files";

const SOURCE = "// Zoë’s well\nexport class Well {}\n";
const encodeUtf16 = (text: string) => new Uint16Array([...`\uFEFF${text}`].map((item) => item.charCodeAt(0)));
const packBytes = (bytes: BlobPart) => packMod(toClassFile(new File([bytes], "well.ts")));

it.each([
  ["a byte order mark", `\uFEFF${SOURCE}`],
  ["CRLF", SOURCE.replaceAll("\n", "\r\n")],
  ["UTF-16", encodeUtf16(SOURCE)],
])("packs a file with %s to the same bytes as plain UTF-8", async (_name, bytes) => {
  expect(await packBytes(bytes)).toEqual(await packBytes(SOURCE));
});

it("applies the size limit to the decoded text, in any encoding", async () => {
  const maxSizeText = " ".repeat(LIMITS.mod.bytes);
  expect(await packBytes(encodeUtf16(maxSizeText))).toEqual(await packBytes(maxSizeText));
  for (const text of [`${maxSizeText} `, maxSizeText.repeat(9)])
    await expect(packBytes(text)).rejects.toThrow("at most 64 KB");
});

it("rejects a file whose compressed size exceeds the message limit", async () => {
  const incompressibleText = crypto.getRandomValues(new Uint32Array(5000)).join();
  await expect(packBytes(incompressibleText)).rejects.toThrow("once gzipped");
});

it("offers each selected class with its imports, and does not offer an imported helper file separately", async () => {
  const texts = {
    "home.ts": 'import { Helper } from "./helper.js"; export class Home extends Location { A = Helper }',
    "helper.ts": 'import { step } from "./walking"; export class Helper extends Player { a = step }',
    "walking.ts": "export const step = 1;",
  };
  const files = Object.entries(texts).map(([name, text]) => new File([text], name));
  const offers = await selectFilesToOffer(files, new Map());
  const packedMods = await Promise.all(offers.map(packMod));
  expect(
    offers.map(({ name }, index) => [name, ...packedMods[index].imports.map((item) => item.name)]),
  ).toEqual([
    ["home.ts", "helper.ts", "walking.ts"],
    ["helper.ts", "walking.ts"],
  ]);
});

it.each([
  ["no file differs", { "home.ts": "a\r\nb", "util.ts": "c", "other.ts": "d" }, false],
  ["the class differs", { "home.ts": "a\nB", "util.ts": "c" }, true],
  ["an imported file differs", { "home.ts": "a\nb", "util.ts": "C" }, true],
  ["an imported file is deleted", { "home.ts": "a\nb" }, true],
])("hasUnsentEdits compares with the room's copy when %s", (_situation, texts, expected) => {
  const offeredFiles = [
    { name: "home.ts", text: "a\nb" },
    { name: "util.ts", text: "c" },
  ];
  expect(hasUnsentEdits(offeredFiles, texts)).toBe(expected);
});
