// Which of the library's declarations the reference lists, and in what order. Their text comes from doc comments.

/** Export names by section title. */
export const SECTIONS = {
  "The exercise's classes": "Location EmptyLocation Player Helper World Peach Position Directions RGB Droppy",
  "Built-in locations and roles":
    "Home PeachGrove PeachPit BearsDen PeachHunter PitFinder SmartyPants PeachThief",
  "Writing a location or a role":
    "LocationKind Role Notes isA refuse Attempt Turn Meeting Seller Advice proposeSale Proposal ExtraAction " +
    "callHome handOver retire Random",
  "Writing a bot":
    "Bot Decision Intent View SeatView Self PlayerView HomeView Place Tile isGrove Clue ActionView Counter Question " +
    "HunterBot FinderBot HelperBot SmartyBot ThiefBot DroppyBot Situation",
  "The grid": "Direction DIRECTIONS findRoute directionTo step stepsBetween neighbours nearest samePosition",
  "Adventure rules":
    "isRough pitRisk pitsAround isDark nightfallOf peachesToWin priceOf Ware WARES LARGEST_BASKET",
  "Droppy boards": "parseItem formatItem DroppyItem DroppyStart DroppyView",
  "Running scenarios": "runScenario RunOptions ScenarioResult DroppyResult",
};

/** The last section: types that a listed signature mentions and the library does not export. */
export const SUPPORTING_SECTION = "Types that are not exported";

const EXERCISE_GROUP = "From the exercise";
const HOOK_GROUP = "More that you can override";

/** Member names by group title. A class lists these groups first, and then `OTHER_GROUP`. */
export const MEMBER_GROUPS = {
  Location: {
    [EXERCISE_GROUP]:
      "constructor position description peopleAtLocation peachesAtLocation getPosition getDescription getPlayers " +
      "getPeach numberOfPeaches addPeach enter exit callForHelp toString",
    "For Home": "recordDeposit hearReport",
    [HOOK_GROUP]:
      "isSanctuary refuseTaking refuseEntryTo extraActionsFor shownCounter atRoundEnd give receive notesFor " +
      "saveMemory restoreMemory",
  },
  Player: {
    [EXERCISE_GROUP]:
      "constructor world name location peaches health colour getWorld getName getLocation setLocation getPeach " +
      "addPeach numberOfPeaches getHealth setHealth play move interact getHelp eat equals toString",
    [HOOK_GROUP]:
      "capacity score begin arrive afterStep comeHome onDeposit receiveBasket payBear take drop call extraActions " +
      "shownCounters onReplyFrom atRoundEnd saveMemory restoreMemory",
  },
  Helper: { [EXERCISE_GROUP]: "constructor caller play interact" },
  World: { [EXERCISE_GROUP]: "home getPlayers getWorld getHome getLocations addPlayer move" },
  Peach: { [EXERCISE_GROUP]: "constructor ripeness bad getRipeness age compareTo" },
  Droppy: { [EXERCISE_GROUP]: "board playerCol playerPoints turnsLeft handleCaughtItem shiftAndCatch" },
};
export const OTHER_GROUP = "Other members";

/** For these classes, only the named members are listed. The others serve the engine or the built-in bots. */
export const ONLY_MEMBERS = {
  Random: "fraction chance between pick shuffled",
  Situation: "view you home random room roundsLeft isHome stepsTo",
  HunterBot: "isLoaded",
  FinderBot: "isLoaded",
  HelperBot: "",
  SmartyBot: "",
  ThiefBot: "",
  DroppyBot: "",
};

/** Internal members that the declarations must keep, because the built-in classes or released programs use them. */
export const HIDDEN_MEMBERS = {
  Droppy: "save finishTurn",
  Home: "createHelper",
  Intent: "play",
  Location: "warnHelpersOf",
  Player: "notes swallow",
  World: "eaten paidToBears addHelper toString",
};

/** Unexported types that get no entry: docs/rules.md and docs/protocol.md cover them, or another entry does. */
export const HIDDEN_TYPES = ["Settings", "PlayerEvent", "Description"];

/** Parameter types that are a part of `View`, which is what a caller passes. */
export const VIEW_SUBSETS = ["ClueMap", "DaylightState"];
