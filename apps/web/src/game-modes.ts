import type { Mode } from "@peaches/rules";

/** The properties of a game mode that the screens need and its views do not contain. */
interface GameModeInfo {
  readonly name: string;
  /** As in "Ann’s peach hunt". */
  readonly sessionNoun: string;
  readonly lobbyTitle: string;
  /** Whether it is played on a map, by a team that gathers peaches. */
  readonly hasWorld: boolean;
  readonly keepsPersonalBest: boolean;
  /** The start condition of a game with one human player. */
  readonly soloStartCondition: "firstMove" | "countdown";
}

export const GAME_MODES: Readonly<Record<Mode, GameModeInfo>> = {
  peaches: {
    name: "Peaches",
    sessionNoun: "peach hunt",
    lobbyTitle: "Pick a role",
    hasWorld: true,
    keepsPersonalBest: false,
    soloStartCondition: "firstMove",
  },
  droppy: {
    name: "Droppy",
    sessionNoun: "Droppy race",
    lobbyTitle: "Take a basket",
    hasWorld: false,
    keepsPersonalBest: true,
    soloStartCondition: "countdown",
  },
};
