import {
  type ClassGuard,
  type EventPayload,
  findDescription,
  getDescription,
  type Owner,
  PeachHunter,
  PeachThief,
  type PlayerClass,
  sanitizeFields,
} from "@peaches/rules";
import { createEventSchema, LIVE_FIELD_SCHEMAS } from "@peaches/rules/schemas";
import { Bot, type BotClass, getBuiltInBotClass } from "@peaches/bots";
import { guardBot } from "./guard-bot";
import { createGuardedMembers, normalizeFields } from "./guard-members";
import { BUILT_IN_CLASSES, findBuiltIn } from "./class-hierarchy";
import { type ErrorReporter, type KindClass, ModError, rethrow } from "./mod";

const schema = createEventSchema(LIVE_FIELD_SCHEMAS);

/** Validates an event from a mod, since every client and replay must be able to decode it. */
export function checkEvent(event: EventPayload): EventPayload {
  const { data, error } = schema.safeParse(event);
  if (data) return sanitizeFields(data);
  const [issue] = error.issues;
  throw new TypeError(`An event's ${issue?.path.join(".")} ${issue?.message}.`);
}

/** Guards each instance of users' classes as it joins a game, whether the game constructed it or a class did. */
export class InstanceGuard implements ClassGuard {
  readonly checkEvent = checkEvent;
  private readonly reportsById = new Map<string | undefined, ErrorReporter>();
  private readonly membersByClass = new Map<object, PropertyDescriptorMap>();
  private readonly botsByRole = new Map<string, BotClass | undefined>();

  /** `onNewClass` is called once for each class, before its methods are read, and so may replace them. */
  constructor(private readonly onNewClass?: (Class: KindClass) => void) {}

  register(Class: KindClass, report: ErrorReporter): void {
    this.reportsById.set(getDescription(Class).id, report);
    this.getMembers(Class);
    if ("role" in Class) this.botsByRole.set(Class.role.id, findBot(Class, report));
  }

  adopt(owner: Owner): void {
    if (BUILT_IN_CLASSES.has(owner.constructor)) return;
    normalizeFields(owner);
    const members = Object.entries(this.getMembers(owner.constructor as KindClass));
    for (const [name, member] of members)
      if (!Object.hasOwn(owner, name)) Object.defineProperty(owner, name, member);
  }

  reportMistake(owner: Owner, problem: string): void {
    this.getReport(owner.constructor)(new ModError(`${owner.constructor.name}.${problem}`));
  }

  getBotClass(roleId: string): BotClass | undefined {
    return this.botsByRole.get(roleId);
  }

  private getMembers(Class: KindClass): PropertyDescriptorMap {
    if (!this.membersByClass.has(Class)) this.onNewClass?.(Class);
    const members =
      this.membersByClass.get(Class) ?? createGuardedMembers(Class, (error) => this.getReport(Class)(error));
    this.membersByClass.set(Class, members);
    return members;
  }

  /**
   * A class that no file exports is usually a Helper that Home's file constructs, so Home's reporter is the
   * fallback.
   */
  private getReport(Class: object): ErrorReporter {
    const { reportsById } = this;
    return (
      reportsById.get(findDescription(Class)?.id) ??
      reportsById.get("home") ??
      reportsById.values().next().value ??
      rethrow
    );
  }
}

/**
 * Returns the class's own bot, else that of the role that it replaces or extends, else the Hunter's or the
 * Thief's.
 */
function findBot(Class: PlayerClass, report: ErrorReporter): BotClass | undefined {
  if (!("bot" in Class)) {
    const Model = Class.role.side === "team" ? PeachHunter : PeachThief;
    return getBuiltInBotClass(getDescription(findBuiltIn(Class) ?? Model).id);
  }
  if (typeof Class.bot !== "function" || !(Class.bot.prototype instanceof Bot))
    throw new ModError(`${Class.name}.bot must be a class that extends Bot, written above ${Class.name}.`);
  return guardBot(Class.bot as BotClass, report);
}
