import {
  CLIENT_MESSAGES,
  correlationSchema,
  formatValidationError,
  type MessageType,
  type ValidatedMessage,
} from "@peaches/protocol";
import { type Attempt, refuse } from "@peaches/rules";
import { type MaybePromise, STOPPED_BY_MOD } from "@peaches/sandbox";
import { MAX_QUEUED_MESSAGES } from "../limits/fixed-limits";
import type { MessageThrottle } from "../limits/message-throttle";
import type { StartQueue } from "../limits/start-queue";
import { drainMicrotasks } from "../microtasks";
import type { Person } from "../people/person";
import { checkDailyMessage } from "./daily-room";
import { getStartPriority } from "./load-demand";
import { MESSAGE_HANDLERS } from "./message-handlers";
import type { RoomController } from "./room-controller";
import { checkProjectMessage } from "./room-project";

/** A client's message, before validation. */
interface Envelope {
  readonly type: unknown;
  readonly body: unknown;
  /** Returns undefined once the sender's connection has ended. */
  getSender(): Person | undefined;
}

const MAILBOX_FULL = refuse("tooFast", "The room is busy with its classes. Wait a moment.");

/** These change no state, so nothing is reconciled after them. */
const READ_ONLY_TYPES: ReadonlySet<unknown> = new Set<MessageType>(["heartbeat", "chart", "readMod"]);

/**
 * Takes each client message through the room's mailbox, the start queue, the rate limits and validation to its
 * handler. A refused message changes nothing, and its sender receives the reason.
 */
export class MessageDispatcher {
  constructor(
    private readonly room: RoomController,
    private readonly throttle: MessageThrottle,
    private readonly startQueue: StartQueue,
  ) {}

  receive(envelope: Envelope): void {
    const { mailbox, mods, dependencies } = this.room;
    if (envelope.type === "heartbeat") {
      // It bypasses the mailbox, because a client whose heartbeat waited would consider the connection dead.
      drainMicrotasks()
        .then(() => this.handle(envelope))
        .catch(dependencies.reportError);
    } else if (mods.hasSandbox && mailbox.length >= MAX_QUEUED_MESSAGES) {
      this.sendRefusal(envelope, MAILBOX_FULL);
    } else {
      mailbox.post("message", () => this.handleWhenAdmitted(envelope));
    }
  }

  /** A message that would start a game waits in the start queue, and the room's later messages wait behind it. */
  private handleWhenAdmitted(envelope: Envelope): MaybePromise<void> {
    const person = envelope.getSender();
    const priority = person && getStartPriority(this.room, person, envelope.type);
    if (!priority) return this.handle(envelope);
    void this.room.mailbox.holdMessages(this.startQueue.request(priority), (refusal) =>
      refusal ? this.sendRefusal(envelope, refusal) : this.handle(envelope),
    );
  }

  private async handle({ type, body, getSender }: Envelope): Promise<void> {
    const { room } = this;
    const person = getSender();
    if (!person) return;
    const game = room.phase === "playing" ? room.match?.game : undefined;
    const refusal =
      this.throttle.check(person, game, type, body) ??
      (isMessageType(type)
        ? await runHandler(room, person, type, body)
        : refuse("unknownMessage", "The room does not know that type of message."));
    if (refusal) {
      if (refusal === STOPPED_BY_MOD) room.reconcileState();
      const { seq, key } = correlationSchema.parse(body);
      const correlation = { ...(seq !== undefined && { seq }), ...(key && { key }) };
      room.dependencies.send(person, "refused", { ...refusal, ...correlation });
    } else if (isMoveMessage(type, body)) {
      room.reconcileProgress(person);
    } else if (!READ_ONLY_TYPES.has(type)) {
      room.reconcileState();
    }
  }

  private sendRefusal({ getSender }: Envelope, refusal: NonNullable<Attempt>): void {
    const person = getSender();
    if (person) this.room.dependencies.send(person, "refused", refusal);
  }
}

function runHandler<Type extends MessageType>(
  room: RoomController,
  person: Person,
  type: Type,
  body: unknown,
): MaybePromise<Attempt> {
  const parsed = CLIENT_MESSAGES[type].safeParse(body);
  if (!parsed.success)
    return refuse("badMessage", `Bad "${type}" message. ${formatValidationError(parsed.error)}`);
  const refusal = room.project
    ? checkProjectMessage(room.project, person, type, parsed.data)
    : room.daily && checkDailyMessage(type);
  return refusal ?? MESSAGE_HANDLERS[type](room, person, parsed.data as ValidatedMessage<Type>);
}

/** A stance is excluded, because it is stored on the person and outlasts the game. */
function isMoveMessage(type: unknown, body: unknown): boolean {
  return type === "act" && (body as ValidatedMessage<"act">).type !== "stance";
}

function isMessageType(type: unknown): type is MessageType {
  return typeof type === "string" && Object.hasOwn(CLIENT_MESSAGES, type);
}
