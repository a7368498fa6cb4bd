import type { MessageType, ValidatedMessage } from "@peaches/protocol";
import { type Attempt, isFreeIntent, isInside, refuse, type SeatPlan } from "@peaches/rules";
import { type MaybePromise, STOPPED_BY_MOD } from "@peaches/sandbox";
import { affectsGame, checkLineUp } from "./room-config";
import { removePerson } from "./membership";
import type { Match } from "../match/match";
import type { Person } from "../people/person";
import { parseScenarioMessage } from "../match/room-scenario";
import { acceptMod, offerMod, readMod, withdrawMod } from "./mod-handlers";
import { canWatch } from "../match/viewpoint";
import { applySetup, chooseScenario, getUpdatedConfig } from "./game-setup";
import { sendBotPings, sendPing } from "./pings";
import type { RoomController } from "./room-controller";
import { startGame } from "./start-game";

type MessageHandler<Message> = (
  room: RoomController,
  person: Person,
  message: Message,
) => MaybePromise<Attempt>;

const NOT_SEATED = refuse("notSeated", "Take a seat first.");
const NOT_PLAYING = refuse("notPlaying", "No game is being played.");
const ALREADY_PLAYING = refuse("alreadyPlaying", "That cannot be done while a game is being played.");

function requireHost<Message>(handler: MessageHandler<Message>): MessageHandler<Message> {
  return (room, person, message) =>
    room.isHost(person) ? handler(room, person, message) : refuse("notHost", "Only the host can do that.");
}

function requirePlayer<Message>(
  handler: (
    context: { room: RoomController; person: Person; match: Match; seat: SeatPlan },
    message: Message,
  ) => MaybePromise<Attempt>,
): MessageHandler<Message> {
  return (room, person, message) => {
    const seat = room.seating.getSeat(person);
    if (!seat) return NOT_SEATED;
    if (!room.match || room.phase !== "playing") return NOT_PLAYING;
    return handler({ room, person, match: room.match, seat }, message);
  };
}

/** Stepping and speed controls would be unfair to a seated person. */
function requireHostOfBotGame<Message>(handler: MessageHandler<Message>): MessageHandler<Message> {
  return requireHost((room, person, message) =>
    room.seating.drivers.size > 0
      ? refuse("peopleSeated", "That works only while nobody is seated.")
      : handler(room, person, message),
  );
}

/** One handler for each client message. It returns a refusal, or nothing if it accepts the message. */
export const MESSAGE_HANDLERS: { readonly [Type in MessageType]: MessageHandler<ValidatedMessage<Type>> } = {
  sit(room, person, request) {
    const wasWatching = !room.seating.getSeat(person);
    const refusal = room.seating.sit(person, request);
    if (refusal) return refusal;
    person.watching = undefined;
    const { match } = room;
    const seat = room.seating.getSeat(person);
    const isReturning = wasWatching && match?.game.state.world && match.seatsHeld.has(person);
    if (isReturning && seat && !match.isOnTeam(seat.id)) match.returnedRivals.add(person.id);
  },

  stand(room, person) {
    if (!person.seatChoices) return NOT_SEATED;
    room.seating.stand(person);
  },

  watch(room, person, message) {
    const seat = message?.seat ?? undefined;
    if (room.seating.getSeat(person)) return refuse("seated", "Stand up before you look through other eyes.");
    if (seat !== undefined && !canWatch(room, seat))
      return refuse("cannotWatch", "You cannot look through that seat.");
    person.watching = seat;
  },

  chart(room, person) {
    if (room.seating.getSeat(person)) return refuse("seated", "Only spectators have the charts.");
    room.dependencies.send(person, "samples", room.match?.sampler.samples ?? []);
  },

  ready(room, person, { ready }) {
    person.ready = ready;
    if (ready) room.seating.rememberChoice(person);
  },

  rename(room, person, { name }) {
    if (room.people.isNameTaken(name, person)) return refuse("nameTaken", "Somebody here has that name.");
    person.name = name;
  },

  act: requirePlayer(async ({ room, person, match, seat }, message) => {
    const { pacer } = room;
    room.recordActivity(person, seat.id);
    if (pacer.hold === "paused" && message.type !== "stance") return refuse("paused", "The game is paused.");
    if (!isFreeIntent(message)) match.turnTracker.idleSeats.delete(seat.id);
    const refusal = await match.inputs.get(seat.id)?.submit(message, { isHeld: pacer.hold === "countdown" });
    if (!refusal && pacer.hold === "firstMove" && !isFreeIntent(message)) await pacer.resume();
    return refusal;
  }),

  cancel: requirePlayer(({ match, seat }) => {
    match.inputs.get(seat.id)?.cancel();
  }),

  takeBack: requirePlayer(({ room, person, seat }) => {
    room.recordActivity(person, seat.id);
  }),

  autopilot(room, person, { on }) {
    person.hasAutopilot = on;
    person.isCovered = false;
    const seat = room.seating.getSeat(person);
    if (!seat) return;
    // The new driver must not inherit the previous driver's queued turn or thoughts.
    room.match?.inputs.get(seat.id)?.cancel();
    room.match?.thoughts.delete(seat.id);
  },

  chat(room, person, message) {
    if (!room.config.chat) return refuse("chatOff", "The host has turned chat off.");
    const line = room.chat.add(person, message);
    if (!line) return;
    for (const listener of room.people.connected) room.dependencies.send(listener, "chat", [line]);
  },

  ping: requirePlayer(async ({ room, person, match, seat }, { at, phrase }) => {
    const { world } = match.game.state;
    if (!world || !match.isOnTeam(seat.id)) return refuse("notOnTeam", "Only the team can ping.");
    if (!isInside(world.facts, at)) return refuse("edge", "That is outside the world.");
    sendPing(room, { at, name: person.name, colour: seat.colour, ...(phrase && { phrase }) });
    await match.runner.ping(at, phrase);
    sendBotPings(room);
  }),

  configure: requireHost((room, _person, change) => {
    const config = getUpdatedConfig(room, change);
    if (!affectsGame(change)) return void (room.config = config);
    if (room.phase === "playing") return ALREADY_PLAYING;
    if (change.lineUp && room.scenarios[config.mode]?.seats)
      return refuse("badLineUp", "The scenario has its own seats.");
    const refusal = checkLineUp(config, room.registry);
    if (refusal) return refusal;
    applySetup(room, config);
  }),

  scenario: requireHost((room, _person, message) => {
    if (room.phase === "playing") return ALREADY_PLAYING;
    if (!message) return void chooseScenario(room, undefined);
    const { scenario, refusal } = parseScenarioMessage(message, room.registry);
    if (refusal) return refusal;
    chooseScenario(room, scenario);
  }),

  mod: offerMod,
  acceptMod: requireHost(
    (room, person, message) => room.project?.excludeFailedClass() ?? acceptMod(room, person, message),
  ),
  readMod,
  withdrawMod,

  start: requireHost((room, _person, message) => {
    if (room.phase === "playing") return ALREADY_PLAYING;
    if (message?.sameWorld && !room.match)
      return refuse("noLastGame", "A world can be played again only from its results.");
    if (room.daily && message?.sameWorld) room.daily = { ...room.daily, isRetry: true };
    else if (room.phase === "ended") room.leaveDaily();
    if (message?.rotate && !room.daily) room.seating.rotate();
    return startGame(room, message ?? {});
  }),

  announceStart: requireHost((room, { sessionId }, { seconds }) => {
    room.startAnnouncement = room.phase === "ended" ? { sessionId, seconds } : undefined;
  }),

  lobby: requireHost((room) => {
    room.leaveDaily();
    room.returnToLobby();
  }),

  pause: requireHost(async (room, _person, { paused }) => {
    if (room.phase !== "playing") return NOT_PLAYING;
    if (paused && room.daily?.mode === "droppy")
      return refuse("daily", "The daily Droppy is against the clock, so it cannot be paused.");
    if (paused) return void room.pacer.setHold("paused");
    if (room.mods.error) return STOPPED_BY_MOD;
    if (room.pacer.hold === "none") room.people.stopAwaitingAbsent();
    await room.pacer.resume();
  }),

  step: requireHostOfBotGame(async (room, _person, { by }) => {
    if (room.phase !== "playing") return NOT_PLAYING;
    if (room.mods.error) return STOPPED_BY_MOD;
    room.pacer.setHold("paused");
    await room.pacer.step(by);
  }),

  speed: requireHostOfBotGame((room, _person, { factor }) => {
    room.pacer.speed = factor;
  }),

  remove: requireHost((room, host, { person: id, key }) => {
    const person = room.people.findById(id);
    if (!person || person === host || (person.removed && !key))
      return refuse("noSuchPerson", "There is nobody like that to remove.");
    if (!person.removed) removePerson(room, person);
    if (key) room.dependencies.send(host, "removed", { person: id, isBanned: person.removed });
  }),

  heartbeat(room, person) {
    room.dependencies.send(person, "heartbeat", undefined);
  },
};
