import { fileURLToPath } from "node:url";
import { format } from "oxfmt";
import { expect, it } from "vitest";
import formatOptions from "../../../../.oxfmtrc.json";
import { createScenarioJsonSchema } from "./json-schema";

const SCHEMA_FILE = fileURLToPath(
  new URL("../../../../apps/web/public/scenario.schema.json", import.meta.url),
);

it("scenario.schema.json is up to date (run `npx vitest run json-schema --update` if not)", async () => {
  const { code } = await format(SCHEMA_FILE, JSON.stringify(createScenarioJsonSchema()), formatOptions);
  await expect(code).toMatchFileSnapshot(SCHEMA_FILE);
});
