import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const ROOT = new URL("../../../", import.meta.url);
const MANUAL = readdirSync(new URL("docs/", ROOT)).flatMap((name) =>
  name.endsWith(".md") ? `docs/${name}` : [],
);
const readPage = (url: URL) => readFileSync(url, "utf8");

function listAnchors(page: URL) {
  const headings = readPage(page).match(/^#+ .*/gm) ?? [];
  return headings.map(
    (line) =>
      `#${line
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .trim()
        .replaceAll(" ", "-")}`,
  );
}

it.each(["README.md", ...MANUAL])("every link in %s resolves", (name) => {
  const page = new URL(name, ROOT);
  const links = [...readPage(page).matchAll(/\]\(([^):]+)\)/g)].map(([, link]) => new URL(link, page));
  const broken = links.filter(
    (link) => !existsSync(link) || (link.hash && !listAnchors(link).includes(link.hash)),
  );
  expect(broken.map(String)).toEqual([]);
});

it("the README's index has every page of the manual", () => {
  const readme = readPage(new URL("README.md", ROOT));
  expect(MANUAL.filter((name) => !readme.includes(`(${name})`))).toEqual([]);
});

it("the manual has the correct puzzle count", () => {
  const { length } = readdirSync(new URL("examples/puzzles/", ROOT));
  expect(readPage(new URL("docs/playing.md", ROOT))).toContain(`\`/puzzles\` has ${length},`);
});
