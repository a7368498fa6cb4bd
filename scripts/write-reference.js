// `node scripts/write-reference.js` regenerates docs/reference.md from the library's doc comments.
import { writeFileSync } from "node:fs";
import { createReference } from "./reference.js";

export const REFERENCE_URL = new URL("../docs/reference.md", import.meta.url);

const INTRODUCTION = `# Library reference

Every export of \`peaches-adventure\`, with its signature. [The library](library.md) and [Bots](bots.md) explain how to use them, and codes such as H3 name [the rules](rules.md). The [workshop](workshop.md) shows the same text under **Reference**.

<!-- Generated from doc comments by \`node scripts/write-reference.js\`. -->
<!-- prettier-ignore-start -->`;

/** Returns the text of docs/reference.md for the result of `createReference`. */
export function formatMarkdown(sections) {
  const contents = sections.map(({ title }) => `- [${title}](#${getAnchor(title)})`);
  const body = sections.flatMap(({ title, entries }) => [`## ${title}`, ...entries.flatMap(formatEntry)]);
  return [INTRODUCTION, contents.join("\n"), ...body, "<!-- prettier-ignore-end -->\n"]
    .filter(Boolean)
    .join("\n\n");
}

function formatEntry({ name, signatures, description, members }) {
  return [
    `### ${name}`,
    ["```ts", ...signatures, "```"].join("\n"),
    description,
    ...[...Map.groupBy(members, ({ group }) => group)].flatMap(([group, groupMembers]) => [
      group && `#### ${group}`,
      groupMembers.map(formatMember).join("\n"),
    ]),
  ];
}

function formatMember({ signatures, description }) {
  return [`- ${signatures.map((signature) => `\`${signature}\``).join(" or ")}`, description]
    .filter(Boolean)
    .join(" — ");
}

function getAnchor(heading) {
  return heading
    .toLowerCase()
    .replaceAll(" ", "-")
    .replace(/[^\w-]/g, "");
}

if (import.meta.main) {
  const { libraryDeclarations } = await import("./declarations.js");
  writeFileSync(REFERENCE_URL, formatMarkdown(createReference(libraryDeclarations())));
}
