import type { BoundedLog } from "@peaches/bots/user-bot";
import { type Check, createChecks } from "@peaches/checker";
import { formatLocation } from "@peaches/compiler/runtime";
import * as library from "@peaches/library";
import {
  createModRegistry,
  isDroppy,
  isGameClass,
  type Mod,
  ModError,
  withImportedClasses,
} from "@peaches/library/mods";
import { CATCHER, type ClassRegistry, Player, type PlayerClass } from "@peaches/rules";
import { parseScenario } from "@peaches/scenario";
import { InspectionRecorder } from "../inspector/inspection-recorder";
import { describeFailure } from "../inspector/describe-failure";
import { CallTracer } from "./call-tracer";
import { ClassGame, formatDroppyScenario } from "./class-game";
import { evaluateProgram, findDefinition, toCodeError } from "./evaluate";
import type { ClassApi, WorkerNotification } from "./messages";

/** The interval between progress replies to the page. */
const TIME_SLICE_MS = 80;

export function createClassApi(
  log: BoundedLog,
  notify: (notification: WorkerNotification) => void,
): ClassApi {
  const tracer = new CallTracer(
    (callSite) => notify({ type: "callSite", callSite }),
    Object.values(library),
    findDefinition,
  );
  const mods: Mod[] = [];
  const importedFiles: Mod[] = [];
  let checks: Check[] = [];
  let game: ClassGame | undefined;

  function createRegistry(): ClassRegistry {
    const reportError = (message: string, thrown: unknown): void => {
      const error = thrown instanceof ModError ? undefined : toCodeError(thrown);
      notify({ type: "error", error: error?.line ? error : { message } });
    };
    return createModRegistry(withImportedClasses(mods, importedFiles), reportError, undefined, (Class) => {
      const file = findDefinition(Class)?.file;
      if (file) tracer.trace(file, Class);
    });
  }

  function createRecorder(): InspectionRecorder {
    return new InspectionRecorder(tracer, findDefinition);
  }

  function getGame(): ClassGame {
    if (!game) throw new Error("startGame or startScenario must be called first.");
    return game;
  }

  return {
    loadClasses(program) {
      tracer.enter({ file: program.entry });
      const [mod, ...imported] = [...evaluateProgram(program)].map(([name, namespace]) => ({
        name,
        exports: Object.values(namespace),
        describeThrow: (thrown: unknown) => describeThrow(name, thrown),
      }));
      if (!mod?.exports.some(isGameClass)) return false;
      // Imported files first, so that a parent class's methods are attributed to its own file.
      for (const { name, exports } of [...imported.toReversed(), mod])
        for (const each of exports) tracer.trace(name, each);
      // Registered alone first, so that a constructor which never returns is attributed to this file.
      createModRegistry([mod], () => undefined);
      mods.push(mod);
      importedFiles.push(...imported);
      return true;
    },
    startGame(seed, preset, entry) {
      game = ClassGame.createDefault(
        createRegistry(),
        { seed, preset },
        findRoleId(mods.find(({ name }) => name === entry)),
        createRecorder(),
      );
    },
    startScenario(text, replaces) {
      const fullRegistry = createRegistry();
      const registry = fullRegistry.restrictToMods(fullRegistry.replaced.filter(({ id }) => id === replaces));
      const scenario = parseScenario(text, "The scenario", registry);
      if (scenario.game === "droppy") return formatDroppyScenario(scenario, registry);
      game = ClassGame.fromScenario(scenario, registry, createRecorder());
      return undefined;
    },
    playTimeSlice() {
      const currentGame = getGame();
      const deadline = performance.now() + TIME_SLICE_MS;
      while (!currentGame.isOver && performance.now() < deadline) {
        log.beginTurn();
        notify({ type: "round", round: currentGame.round + 1 });
        currentGame.playRound((playerName) => log.beginTurn(playerName));
      }
      return { round: currentGame.round, isOver: currentGame.isOver };
    },
    finishGame: () => getGame().finish(),
    listRules() {
      checks = mods.flatMap(createChecks);
      return checks.map(({ replaces, rule, says }) => ({ replaces, rule, says }));
    },
    checkRule(index) {
      log.beginTurn();
      const check = checks[index];
      if (!check) return undefined;
      const verdict = check.run();
      const point = check.getFailurePoint?.();
      return { verdict, failure: point && describeFailure(verdict, point, tracer) };
    },
  };
}

function isPlayerClass(value: unknown): value is PlayerClass {
  return typeof value === "function" && value.prototype instanceof Player;
}

function findRoleId(mod: Mod | undefined): string | undefined {
  if (mod?.exports.some(isDroppy)) return CATCHER.id;
  return mod?.exports.findLast(isPlayerClass)?.role?.id;
}

function describeThrow(name: string, thrown: unknown): string {
  const { file = name, line, message } = toCodeError(thrown);
  return `${formatLocation(file, line)}: ${message}`;
}
