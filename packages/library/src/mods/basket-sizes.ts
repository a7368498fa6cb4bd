import {
  ClassRegistry,
  createSeatPlans,
  getRescue,
  LARGEST_BASKET,
  LazyRandom,
  type LocationClass,
  Peach,
  PeachesGame,
  PRESETS,
  runWithSeededRandom,
} from "@peaches/rules";
import { InstanceGuard } from "./instance-guard";

const ALL_SIZES = Array.from({ length: LARGEST_BASKET }, (_, index) => index + 1);
/** Two cases, so that a size derived from the stockpile or the caller is not mistaken for the requested one. */
const PROBE_CASES = [
  { stockpile: 16, callerHealth: 2 },
  { stockpile: 29, callerHealth: 9 },
];

const { console: consoleObject } = globalThis as unknown as { console: { log: () => void } };

/** Memoizes `findBasketSizes`. It runs on first use, since only a game with `dispatchRounds` needs the result. */
export function createBasketSizeFinder(HomeClass: LocationClass): () => readonly number[] | undefined {
  let result: { readonly sizes: readonly number[] | undefined } | undefined;
  const findSizes = (): readonly number[] | undefined => findBasketSizes(HomeClass);
  return () =>
    (result ??= { sizes: runWithSeededRandom({ hasMods: true }, new LazyRandom(1), findSizes) }).sizes;
}

/** The values of `basketSize` that a replacement Home packs as requested, or undefined if it packs them all. */
function findBasketSizes(HomeClass: LocationClass): readonly number[] | undefined {
  const { log } = consoleObject;
  // These calls belong to no game, so what the class logs in them would mislead its author.
  consoleObject.log = () => undefined;
  try {
    const probes = PROBE_CASES.map((probeCase) => createProbe(HomeClass, probeCase));
    const sizes = ALL_SIZES.filter((size) => probes.every((countPacked) => countPacked(size) === size));
    return sizes.length === ALL_SIZES.length ? undefined : sizes;
  } finally {
    consoleObject.log = log;
  }
}

/** Returns a function that answers one call with `basketSize`, and counts the peaches of the Helper that is sent. */
function createProbe(
  HomeClass: LocationClass,
  { stockpile, callerHealth }: (typeof PROBE_CASES)[number],
): (basketSize: number) => number {
  const guard = new InstanceGuard();
  // An error in `callForHelp` is reported when a real game reaches it.
  guard.register(HomeClass, () => undefined);
  const map = ["H..", "...", "..."];
  const plan = {
    seed: 1,
    settings: PRESETS.classic,
    map,
    places: [],
    players: createSeatPlans({ hunter: 1 }),
  };
  const { world } = PeachesGame.create(plan, new ClassRegistry([HomeClass], [], guard));
  const caller = world.getPlayer("hunter-1");
  caller.setHealth(callerHealth);
  caller.setLocation(world.location([2, 2]));
  return (basketSize) => {
    const missingCount = Math.max(0, stockpile - world.home.pile.count);
    world.home.pile.add(Array.from({ length: missingCount }, () => new Peach(10)));
    world.calls.answer(caller, basketSize);
    const helper = world.calls.findHelper(caller);
    if (!helper) return 0;
    const { count } = helper.pile;
    getRescue(helper)?.retire();
    return count;
  };
}
