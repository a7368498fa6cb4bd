import {
  type AnyGame,
  type Attempt,
  type ClassRegistry,
  createGame,
  diffFields,
  getSeat,
  type Patch,
  Random,
  restoreGame,
  type Step,
} from "@peaches/rules";
import type { OpenReply, PlayReply, RunnerStatus } from "../messages/replies";
import type { OpenRequest, SeededCall } from "../messages/requests";
import { LocalRunner } from "../runner/local-runner";

let seed = 0;
let random: Random | undefined;

Math.random = () => (random ??= Random.fromSeed(seed)).fraction();

function seedMathRandom(newSeed: number): void {
  seed = newSeed;
  random = undefined;
}

/** One game inside QuickJS. It replies to the room's calls with plain data. */
export class GameSession {
  readonly opened: OpenReply;
  private readonly runner: LocalRunner;
  private readonly steps: Step[] = [];
  private sentStatus: RunnerStatus;

  constructor(request: OpenRequest, registry: ClassRegistry) {
    if (request.type === "start") {
      seedMathRandom(request.luck);
      this.runner = new LocalRunner(createGame({ ...request.options, registry }), request.drivers);
    } else {
      this.runner = new LocalRunner(restoreGame(request.saved.game, registry), request.saved);
      for (const play of request.saved.playedSince ?? []) this.applyCall(play);
    }
    const { game } = this.runner;
    const opening = this.runner.onStep((step) =>
      this.steps.push({ ...step, patch: encodePatch(step.patch) }),
    );
    this.sentStatus = this.status;
    this.opened = {
      facts: game.state.world?.facts,
      opening: encodePatch(opening),
      players: listPlayerIdentities(game),
      status: this.sentStatus,
      saved: request.type === "start" ? this.runner.save() : undefined,
    };
  }

  play(play: SeededCall, shouldSave: boolean): PlayReply {
    const refusal = this.applyCall(play);
    const previousStatus = this.sentStatus;
    this.sentStatus = this.status;
    return {
      steps: this.steps.splice(0),
      pings: this.runner.takeBotPings(),
      refusal,
      status: diffFields(previousStatus, this.sentStatus) ?? {},
      saved: shouldSave ? this.runner.save() : undefined,
    };
  }

  private applyCall(play: SeededCall): Attempt {
    const { runner } = this;
    seedMathRandom(play.luck);
    if (play.type === "act") return runner.act(play.seat, play.intent, play.decision);
    if (play.type === "handOver") runner.handOver(play.seat, play.stance);
    else if (play.type === "ping") runner.ping(play.at, play.phrase);
    else if (play.type === "setPeople") runner.people = new Set(play.people);
    else void runner[play.type]();
    return undefined;
  }

  private get status(): RunnerStatus {
    const { game, turnOrder, closingOrder, isScripted } = this.runner;
    const { round, ending, state } = game;
    return {
      round,
      ending,
      perfectScore: ending && game.perfectScore,
      standings: game.getStandings(),
      seatsWithTurn: state.seats.filter((seat) => game.hasTurn(seat)),
      blockingSeats: state.seats.filter((seat) => game.blocksRound(seat)),
      turnOrder,
      isClosing: closingOrder !== undefined,
      isScripted,
    };
  }
}

function listPlayerIdentities({ world }: AnyGame): OpenReply["players"] {
  return (
    world?.players.map((player) => {
      const { id, name, colour } = getSeat(player);
      return [player.id, { id, name, colour }];
    }) ?? []
  );
}

/** Replaces undefined with null, since JSON would omit a cleared field as if it were unchanged. */
function encodePatch(patch: Patch): Patch {
  const seats = patch.seats.map((change) => {
    const { you } = change.fields;
    return { ...change, fields: { ...replaceUndefined(change.fields), you: you && replaceUndefined(you) } };
  });
  return { ...patch, seats, home: patch.home && replaceUndefined(patch.home) };
}

function replaceUndefined<Fields extends object>(fields: Fields): Fields {
  const copy: Record<string, unknown> = {};
  for (const name in fields) copy[name] = fields[name] ?? null;
  return copy as Fields;
}
