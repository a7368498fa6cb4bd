import type { GameWorld } from "../engine/game-world";
import { checkAmount, checkPhrase } from "../validation";
import type { Question, Terms } from "../player-details";
import type { Self } from "../player-fields";
import type { PlayerId } from "../identity";
import type { Player } from "../model/player";
import { type Attempt, refuse } from "../refusal";
import { getSeat } from "../engine/player-record";
import { type Handled, type Mutable, Plugin } from "../engine/plugin";
import type { Seat } from "../engine/seat";
import type { Intent } from "../intent";
import type { Proposal } from "../model/meetings";
import { reuseList } from "../state/reuse";

/** Rounds until a question expires, and also the cooldown before the asker may ask that player again. */
const QUESTION_ROUNDS = 24;

interface QuestionRecord {
  readonly of: PlayerId;
  readonly question: Question;
  readonly topic: string;
  /** Set once the question is closed: the first round in which the asker may ask again. */
  readonly againIn?: number;
}

/** Questions and offers between players: `dealings.ask`, and the `accept` and `decline` intents. */
export class QuestionsPlugin extends Plugin {
  static override isEnabled({ registry }: GameWorld): boolean {
    return registry.hasMods;
  }

  override readonly storageKey = "questions";
  override readonly state = { askings: [] as readonly QuestionRecord[] };

  override intercept({ player }: Seat, intent: Intent): Handled | undefined {
    if ((intent.type !== "accept" && intent.type !== "decline") || !player?.isActive) return undefined;
    return { refusal: this.reply(player, intent.asker, intent.type === "accept") };
  }

  override extendSelfView(self: Mutable<Self>, player: Player | undefined, previous?: Self): void {
    const questions = this.state.askings.length > 0 && player?.isActive ? this.getOpenQuestions(player) : [];
    self.questions = questions.length > 0 ? reuseList(previous?.questions, questions) : undefined;
  }

  override ask(asker: Player, other: Player, proposal: Proposal): Handled {
    return { refusal: this.addQuestion(asker, other, proposal) };
  }

  /** Oldest first. */
  private getOpenQuestions({ id }: Player): Question[] {
    return this.openRecords.filter(({ of }) => of === id).map(({ question }) => question);
  }

  override canAsk(asker: Player, other: Player): boolean {
    const hasAsked = this.state.askings.some(
      ({ of, question }) => of === other.id && question.asker === asker.id,
    );
    return !hasAsked && other !== asker && other.isActive && asker.isActive;
  }

  private addQuestion(asker: Player, other: Player, proposal: Proposal): Attempt {
    const text = checkPhrase("A question's text", proposal.text);
    const terms = getTerms(proposal);
    if (!this.canAsk(asker, other)) return refuse("cannotAsk", "You cannot ask them just now.");
    const until = this.world.round + QUESTION_ROUNDS;
    const question = {
      ...terms,
      asker: asker.id,
      text,
      isFromTeamMate: asker.isOnTeam && other.isOnTeam,
      until,
    };
    this.state.askings = [
      ...this.state.askings,
      { of: other.id, question, topic: String(proposal.topic ?? "") },
    ];
    getSeat(other).invalidate();
    asker.announce({ type: "asked", other: other.id, text });
    return undefined;
  }

  private reply(player: Player, askerId: PlayerId, accepted: boolean): Attempt {
    const record = this.openRecords.find(
      ({ of, question }) => of === player.id && question.asker === askerId,
    );
    if (!record) return refuse("notAsked", "Nobody like that is waiting for your answer.");
    const asker = this.world.getPlayer(askerId);
    const { price, gives, heals } = record.question;
    if (accepted && player.pile.count < price)
      return refuse("cannotPay", "You have too few peaches for that.");
    if (accepted && (!asker.isActive || asker.pile.count < gives))
      return refuse("noSale", "They can no longer keep their side of it.");
    player.announce({ type: "replied", other: askerId, accepted });
    if (accepted) {
      const [payment, gift] = [player.pile.takeOldest(price), asker.pile.takeOldest(gives)];
      player.heal(heals);
      player.receive(gift);
      asker.receive(payment);
    }
    this.close(record, accepted);
    return undefined;
  }

  /** An expired question counts as declined. */
  override onRoundEnd(): void {
    const { world } = this;
    if (this.state.askings.length === 0) return;
    for (const record of this.openRecords) {
      const { until, asker } = record.question;
      const areBothActive = world.getPlayer(asker).isActive && world.getPlayer(record.of).isActive;
      if (until <= world.round || !areBothActive) this.close(record, false);
    }
    this.state.askings = this.state.askings.filter(({ againIn = Infinity }) => againIn > world.round + 1);
  }

  private get openRecords(): QuestionRecord[] {
    return this.state.askings.filter(({ againIn }) => againIn === undefined);
  }

  private close(record: QuestionRecord, accepted: boolean): void {
    const { world } = this;
    const closed = { ...record, againIn: world.round + QUESTION_ROUNDS };
    this.state.askings = this.state.askings.map((each) => (each === record ? closed : each));
    const other = world.getPlayer(record.of);
    getSeat(other).invalidate();
    world.getPlayer(record.question.asker).onReplyFrom(other, accepted, record.topic);
  }
}

function getTerms({ price = 0, gives = 0, heals = 0 }: Proposal): Terms {
  const checkInteger = (name: string, amount: number): number => {
    if (Number.isInteger(checkAmount(`A question's ${name}`, amount))) return amount;
    throw new RangeError(`A question's ${name} must be a whole number, not ${amount}.`);
  };
  return {
    price: checkInteger("price", price),
    gives: checkInteger("gives", gives),
    heals: checkInteger("heals", heals),
  };
}
