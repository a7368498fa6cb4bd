export { type AwardCandidate, computeAwards, computeGameResults } from "./game-results";
export {
  CLIENT_MESSAGES,
  type ClientMessage,
  correlationSchema,
  type CreateOptions,
  createOptionsSchema,
  type GameConfig,
  type JoinOptions,
  joinOptionsSchema,
  leaveOptionsSchema,
  type MessageType,
  type RoomOptions,
  type ValidatedMessage,
} from "./client-messages";
export {
  CloseCode,
  CODE_LENGTH,
  CODE_LETTERS,
  HELPER_IDLE_TIMEOUT_MS,
  type Hold,
  isProjectRoomCode,
  JoinError,
  LIMITS,
  normalizeRoomCode,
  type Pace,
  type Phase,
  PROJECT_CODE_LENGTH,
  ROOM_NAME,
  ROUND_MS,
  SPEEDS,
  TURN_TIMEOUT_MS,
} from "./constants";
export {
  BROWSER_HEADER,
  type DailyInfo,
  type DailyResult,
  type DailyScore,
  type DailyStandings,
  type GameStandings,
  type UnfinishedAttempt,
} from "./daily";
export { readRoom, subscribeToRoom } from "./read-state";
export { type ChartSample, createChartSample } from "./chart-sample";
export {
  type AdvantageFlags,
  type Assessment,
  type ChatLine,
  type CreditedDriver,
  type Grade,
  isLoggedEvent,
  type ListedRoom,
  type ModId,
  type ModLogLine,
  type NarratedEvent,
  type PersonId,
  type PingMessage,
  type Results,
  type ScoreShare,
  type SeatResult,
  type ServerInfo,
  type ServerMessages,
} from "./server-messages";
export {
  type Catalogue,
  type ClassNotice,
  createViewSnapshot,
  LOBBY_VIEW_SNAPSHOT,
  type ModErrorInfo,
  type ModInfo,
  type PersonInfo,
  type ProjectRoomInfo,
  type RoomInfo,
  type RoomSnapshot,
  type ScenarioInfo,
  type SeatInfo,
  type Thought,
  type ViewDriverState,
  type ViewSnapshot,
} from "./snapshot";
export { RoomState, ViewState } from "./state";
export { isLastMinute } from "./award-definitions";
export { hasWonByScore, listShares, type SeatShare } from "./shares";
export { createNarratedEvent } from "./narrated-event";
export {
  formatValidationError,
  countCharacters,
  getNameKey,
  isBlank,
  isSameName,
  isTooLong,
  normalizeText,
  truncateCharacters,
} from "./text";
export { writeRoomInfo } from "./write-state";
export { ViewWriter, writeLobbyView } from "./write-view";
