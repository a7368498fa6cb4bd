// `@peaches/replay/schemas`: the format's schemas, for code that must verify that a state can be recorded.
export { MAX_BOARD_SIDE } from "./format/board";
export { tileSchema } from "./format/cells";
export { REPLAY_LIMITS } from "./format/constants";
export { worldSchema } from "./format/replay";
export { roleNotesSchema, SELF_FIELD_SCHEMAS } from "./format/seat-state";
export { homeSchema } from "./format/step";
export {
  amountSchema,
  countSchema,
  createListSchema,
  endingSchema,
  identitySchema,
  idSchema,
  itemSchema,
  MAX_CELLS,
  positionSchema,
  RECORDED_FIELD_SCHEMAS,
  textSchema,
} from "./format/values";
