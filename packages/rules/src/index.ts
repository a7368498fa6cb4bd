export { fitBasketSize, LARGEST_BASKET } from "./adventure/dispatch";
export { DARK_DAMAGE, DUSK_WARNING_ROUNDS } from "./adventure/dusk";
export { LAMENESS_DAMAGE_INTERVAL, LamenessPlugin } from "./adventure/lameness";
export {
  getHandOverCount,
  getMinCarrierLoad,
  LoadsPlugin,
  MAX_LOAD,
  PICKER_RESERVE,
} from "./adventure/loads";
export { REVIVAL } from "./adventure/revival";
export {
  type DaylightState,
  getLightRadius,
  getStarCount,
  isDark,
  isOutsideRadius,
  nightfallOf,
  STAR_THRESHOLDS,
} from "./daylight";
export {
  type BoardRow,
  createEmptyRow,
  Droppy,
  type DroppyClass,
  type DroppyStart,
  type DroppyState,
  FOOD_TURNS,
  type ItemSource,
} from "./droppy/droppy";
export {
  type DroppyItem,
  formatCatchMessage,
  formatItem,
  ITEM_TYPES,
  type ItemType,
  parseItem,
} from "./droppy/item";
export { computePerfectScore } from "./droppy/perfect-score";
export { createSeededBoard, DROPPY_BOARD } from "./droppy/seeded-board";
export { callHome } from "./engine/calls";
export {
  BUILT_IN_REGISTRY,
  type ClassGuard,
  ClassRegistry,
  DROPPY_LABEL,
  MissingModError,
  type ModLabel,
} from "./engine/class-registry";
export { OFFER_ROUNDS } from "./engine/dealings";
export { floodFill, tracePath, UNREACHED } from "./engine/flood-fill";
export { TurnInterrupt } from "./engine/frames";
export { GameWorld } from "./engine/game-world";
export { LazyRandom, runWithSeededRandom } from "./engine/global-overrides";
export { FIRST_AID, RESCUE_POINTS } from "./engine/helper-seat";
export { getPerception, getRecord, getSeat, getStatus } from "./engine/player-record";
export { getRescue, handOver, retire } from "./engine/rescue";
export { getBuiltInFieldNames } from "./engine/saved-fields";
export { FINDER_POINTS } from "./engine/scoring";
export { DEFAULT_STANCE, type SeatPlan } from "./engine/seat";
export { MAX_SEATS } from "./engine/seats";
export { DARK_SIGHT_RANGE, forEachInSight, isInSight, SIGHT_RANGE } from "./engine/sight";
export { getTile } from "./engine/tiles";
export {
  findHomePosition,
  getRoughGround,
  type PeachPlan,
  type PlacePlan,
  type PlayerPlan,
  WORLD_SIZE_LIMITS,
  type WorldPlan,
} from "./engine/world-plan";
export {
  type Changes,
  describeEnding,
  describeEvent,
  ENDING,
  type Ending,
  type EventPayload,
  type GameEvent,
  narrateEvent,
  type Outcome,
  type PlayerEvent,
  type RecallReason,
  type WitnessedEvent,
} from "./events";
export { type Field, getClassName, type Inspectable, LIST_FIELDS } from "./fields";
export { formatDistance, formatPeachCount, formatPlayerName, isolateBidi, pluralize } from "./format";
export {
  type AnyGame,
  createGame,
  type GameOptions,
  GAMES,
  getRoleMode,
  restoreGame,
  type SavedGame,
} from "./game/create-game";
export { CATCHER, type DroppyCourse, DroppyRace } from "./game/droppy-race";
export {
  type Catalogue,
  type Decision,
  type Game,
  GAME_OVER,
  type Mode,
  MODES,
  normalizeDecision,
  type ReadonlyGame,
  RULES_VERSION,
  type Standing,
} from "./game/game";
export {
  createRunner,
  type Driver,
  GameRunner,
  type Move,
  type Step,
  type TurnOrder,
} from "./game/game-runner";
export {
  createDefaultLineUp,
  createSeatPlans,
  DEFAULT_LINE_UP,
  getBotIdentity,
  type LineUp,
} from "./game/line-up";
export { computePar } from "./game/par";
export { PeachesGame, type SavedPeachesGame } from "./game/peaches-game";
export { createStubRegistry } from "./game/stub-registry";
export { generateWorld, pickWorldKind } from "./generator/generator";
export { computeWorldParameters, createTeamMember, CROP_MULTIPLE } from "./generator/world-parameters";
export type { Colour, Description, Identity, LocationKind, PlayerId, Role, SeatId } from "./identity";
export {
  describeIntent,
  type Intent,
  isChosenTurn,
  isFreeIntent,
  OWN_TURN,
  type Stance,
  type Turn,
} from "./intent";
export { BearsDen } from "./locations/bears-den";
export { BASKET_SIZE, Home } from "./locations/home";
export { PeachGrove, STING_CHANCE, STING_DAMAGE } from "./locations/peach-grove";
export { PeachPit } from "./locations/peach-pit";
export type { ExtraAction } from "./model/actions";
export {
  findDescription,
  getDescription,
  isA,
  isClassOfKind,
  isForager,
  isGrove,
  setDescription,
} from "./model/class-identity";
export { Directions, Position as PositionObject } from "./model/coordinates";
export { BEAR_TOLL, MAUL_DAMAGE } from "./model/descriptions";
export { EmptyLocation } from "./model/empty-location";
export { FULL_HEALTH, getCapacity } from "./model/health";
export { Location, type LocationClass } from "./model/location";
export { type Advice, type Meeting, type Proposal, proposeSale, type Seller } from "./model/meetings";
export { FULL_RIPENESS, Peach } from "./model/peach";
export type { Owner } from "./model/pile";
export { CALL_HEALTH_THRESHOLD, Player, type PlayerClass } from "./model/player";
export { RGB } from "./model/rgb";
export { World } from "./model/world";
export {
  ACTION_KEYS,
  ACTION_NAME_PATTERN,
  type ActionView,
  type Counter,
  MAX_COUNTERS,
  MAX_LABEL_LENGTH,
  type Mission,
  type Offer,
  type Question,
  type Terms,
} from "./player-details";
export {
  NOTE_FIELDS,
  type NoteField,
  type PlayerView,
  type RoleNotes,
  type SchemaToolkit,
  type Self,
  SELF_FIELDS,
  type SelfField,
  type SelfFieldName,
  SHARED_NOTES,
  type Status,
} from "./player-fields";
export { Helper } from "./players/helper";
export { HUNTER_CAPACITY, PeachHunter } from "./players/peach-hunter";
export { PeachThief, STEAL_CHANCE } from "./players/peach-thief";
export { FINDER_CAPACITY, PIT_ADVICE_PRICE, PitFinder } from "./players/pit-finder";
export { GROVE_ADVICE_PRICE, HAZARD_ADVICE_PRICE, SmartyPants } from "./players/smarty-pants";
export {
  type Bearing,
  BEARINGS,
  type Cell,
  compareRowMajor,
  type Direction,
  DIRECTIONS,
  directionTo,
  getAdjacentCell,
  getAdjacentCells,
  getDistanceFromCell,
  getSurroundingCells,
  isInside,
  nearest,
  neighbours,
  type Position,
  samePosition,
  SIDE_COUNT,
  type Size,
  step,
  stepsBetween,
  toCell,
  toPosition,
} from "./position";
export { Random, type RandomState, type Seed } from "./random";
export { type Attempt, type Refusal, refuse } from "./refusal";
export {
  escapeControls,
  quoteText,
  sanitizeFields,
  sanitizeText,
  toWellFormed,
  toWellFormedFields,
} from "./sanitize";
export {
  DIFFICULTIES,
  type Difficulty,
  WORLD_KINDS,
  type WorldKind,
  FIRST_ADVENTURE,
  isClassic,
  mapSettings,
  peachesToWin,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  type SettingDeclaration,
  SETTINGS,
  type Settings,
} from "./settings";
export {
  canContainHazard,
  Clue,
  DEN_CLUES,
  estimateDenProbability,
  estimateHazardProbability,
  estimatePitProbability,
  getAdjacentClues,
  hasClue,
  mayBePit,
  PIT_CLUES,
} from "./state/clues";
export {
  createSeatViewpoint,
  type GameState,
  type SeatState,
  TEAM_VIEWPOINT,
  type Viewpoint,
  WHOLE_VIEWPOINT,
  type WorldFacts,
  type WorldState,
} from "./state/game-state";
export { Knowledge } from "./state/knowledge";
export { type CellMap, type CellPatch, type ClueMap, getCellMap, type KnownMap } from "./state/known-map";
export {
  applyPatch,
  diffFields,
  getCellPatches,
  type Patch,
  type SeatChange,
  type SeatPatch,
} from "./state/patch";
export {
  DEFAULT_PIT_RISK,
  encodePitCount,
  getPitCount,
  getPitRisk,
  getUnexploredNeighbours,
  isRough,
  isRoughCell,
  isUnexplored,
  pitRisk,
  pitsAround,
  ROUGH,
} from "./state/pit-risk";
export { createStaticView, createWorldView, isWorldView } from "./state/world-view";
export { findPictureError, MAX_AMOUNT, MAX_PHRASE_LENGTH, type Untyped } from "./validation";
export {
  type CallView,
  type DroppyView,
  getEntryRefusal,
  getKnownHarm,
  getTotalCrop,
  type HomeView,
  type Notes,
  type Place,
  type SeatView,
  type Tile,
  type View,
} from "./view";
export { DASH_TURNS, LANTERN_ROUNDS, priceOf, type Ware, WARES } from "./wares";
export { BOT_PING_PHRASES, type BotPing, type BotPingPhrase, PING_PHRASES, type PingPhrase } from "./ping";
