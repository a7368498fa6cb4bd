import type { Decision } from "@peaches/bots";
import { isStaleRefusal, LOST_TURN } from "@peaches/bots/user-bot";
import type { Attempt, SeatView } from "@peaches/rules";
import type { Session } from "./session";
import { type BotFailure, type DecisionResult, playBotTurn, type SeatHandle } from "./bot-turn";

/** A user's bot in any host. At most one `decide` call is pending at a time. */
export interface RemoteBot {
  /** The bot's memory must be reset when `game` changes. */
  decide(view: SeatView, isNewTurn: boolean, game: number): Promise<DecisionResult>;
  /** Reports to the bot's author why the turn that began with `view` was lost. */
  reportLostTurn(error: BotFailure, view: SeatView): void;
}

/**
 * Calls `bot` whenever the session's seat has a turn in `role`, and sends its intents to the room
 * sequentially.
 */
export class BotController {
  private isStarted = false;
  private isBusy = false;
  private seq = 0;

  constructor(
    private readonly session: Session,
    private readonly role: string,
    private readonly bot: RemoteBot,
  ) {}

  /** Returns a function that stops the controller. */
  start(): () => void {
    const unsubscribe = this.session.snapshot.subscribe(() => void this.playPendingTurns());
    this.isStarted = true;
    void this.playPendingTurns();
    return () => {
      this.isStarted = false;
      unsubscribe();
    };
  }

  /** Identifies the game, seat and socket. A turn in progress is abandoned when it changes. */
  private get turnContextKey(): string {
    const { game, viewSnapshot } = this.session.snapshot.get();
    return [game, viewSnapshot.seat, this.session.me?.sessionId].join();
  }

  /** Undefined unless the bot has a pending turn. */
  private get view(): SeatView | undefined {
    const { me } = this.session;
    const { phase, hold, round, viewSnapshot, seats } = this.session.snapshot.get();
    const seat = seats.find(({ id }) => id === me?.seat && id === viewSnapshot.seat);
    if (!this.isStarted || seat?.role.toLowerCase() !== this.role.toLowerCase()) return undefined;
    // A bot client leaves the first move of a game to a human player, if there is one.
    const canMoveFirst = !me?.isBot || seats.every(({ driver }) => driver === "bot");
    const isRunning = phase === "playing" && (hold === "none" || (hold === "firstMove" && canMoveFirst));
    if (!isRunning || !viewSnapshot.hasTurn) return undefined;
    return viewSnapshot.view ?? { seat: seat.id, role: seat.role, round, droppy: viewSnapshot.droppy };
  }

  private async playPendingTurns(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    // Stops if the room refuses even `wait`, because an immediate retry would flood it.
    for (let refusal: Attempt; !refusal && this.view;) refusal = await this.playTurn(this.view);
    this.isBusy = false;
  }

  private async playTurn(initialView: SeatView): Promise<Attempt> {
    const { bot, turnContextKey } = this;
    const { game } = this.session.snapshot.get();
    const getCurrentView = (): SeatView | undefined =>
      this.turnContextKey === turnContextKey ? this.view : undefined;
    // The seat may enter or leave a Droppy board while `decide` is pending.
    let latestView: SeatView | undefined = initialView;
    const seat: SeatHandle = {
      getView: () => (latestView = getCurrentView()),
      act: (decision) => getCurrentView() && this.sendDecision(decision, latestView?.droppy !== undefined),
    };
    const error = await playBotTurn({ decide: (view, isNewTurn) => bot.decide(view, isNewTurn, game) }, seat);
    if (!error || !this.isStarted) return undefined;
    bot.reportLostTurn(error, initialView);
    // Sends an explicit `wait`, so that a room in the `turns` pace is not blocked.
    return seat.act(LOST_TURN);
  }

  /** Resolves when the room applies or refuses the intent, or when `turnContextKey` changes. */
  private sendDecision(
    { intent, reason, goal, path }: Required<Decision>,
    droppy: boolean,
  ): Promise<Attempt> {
    const { session, turnContextKey } = this;
    const seq = (this.seq = Math.max(this.seq, session.snapshot.get().viewSnapshot.lastSeq) + 1);
    session.send("act", { ...intent, seq, reason: reason || goal, path, droppy });
    return new Promise((resolve) => {
      const finish = (refusal?: Attempt): void => {
        for (const unsubscribe of subscriptions) unsubscribe();
        resolve(refusal);
      };
      const subscriptions = [
        session.snapshot.subscribe(
          ({ viewSnapshot }) =>
            (viewSnapshot.lastSeq === seq || this.turnContextKey !== turnContextKey) && finish(),
        ),
        session.messages.refused.subscribe((refusal) => {
          if (refusal.seq === seq) finish(isStaleRefusal(refusal) ? undefined : refusal);
        }),
      ];
    });
  }
}
