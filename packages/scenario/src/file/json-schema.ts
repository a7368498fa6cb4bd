import * as z from "zod/mini";
import { SCENARIO_FORMAT } from "../scenario";
import { getFileSchemas } from "./scenario-schema";

/** The content of apps/web/public/scenario.schema.json, which json-schema.test.ts keeps up to date. */
export function createScenarioJsonSchema(): object {
  const { peaches, droppy } = getFileSchemas();
  const {
    $schema,
    anyOf = [],
    definitions,
  } = z.toJSONSchema(z.union([droppy, peaches]), {
    target: "draft-07",
    // The input side of a lenient schema has no defaults or examples, and the output side requires defaulted keys.
    io: "output",
    override({ zodSchema, jsonSchema }) {
      if (!(zodSchema instanceof z.ZodMiniObject)) return;
      const required = jsonSchema.required?.filter(
        (key) => !(zodSchema.shape[key] instanceof z.ZodMiniDefault),
      );
      jsonSchema.required = required?.length ? required : undefined;
    },
  });
  return {
    $schema,
    title: `Peaches scenario, format ${SCENARIO_FORMAT}`,
    type: "object",
    // With `anyOf`, an editor would report the errors of both games.
    if: {
      anyOf: [
        { required: ["game"], properties: { game: { const: "droppy" } } },
        { required: ["board"], properties: { board: true } },
      ],
    },
    then: anyOf[0],
    else: anyOf[1],
    definitions,
  };
}
