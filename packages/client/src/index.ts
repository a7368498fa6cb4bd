export { BotController, type RemoteBot } from "./bot-controller";
export { type ClientRoom, createRoom, joinRoom, RoomError } from "./join";
export { Session } from "./session";
export { type BotFailure, type DecisionResult, playBotTurn, type SeatHandle } from "./bot-turn";
