import type { GameWorld } from "../engine/game-world";
import type { Plugin } from "../engine/plugin";
import { AbilitiesPlugin } from "./abilities";
import { QuestionsPlugin } from "./questions";
import { SmartyOffersPlugin } from "./smarty-offers";
import { DispatchPlugin } from "./dispatch";
import { DuskPlugin } from "./dusk";
import { FlagsPlugin } from "./flags";
import { GreatTreesPlugin } from "./great-trees";
import { HideoutPlugin } from "./hideout";
import { LamenessPlugin } from "./lameness";
import { LoadsPlugin } from "./loads";
import { PickingLimitPlugin } from "./picking-limit";
import { PursePlugin } from "./purse";
import { RestPlugin } from "./rest";
import { SensesPlugin } from "./senses";
import {
  CallTimeoutPlugin,
  CarryLimitsPlugin,
  DroppyRewardsPlugin,
  FatiguePlugin,
  HopelessEndingPlugin,
  MaxHealthPlugin,
  RipeningPlugin,
  SafeHomePlugin,
} from "./small-rules";
import { TrailsPlugin } from "./trails";
import { RevivalPlugin } from "./revival";

/** Every plugin, in the order in which their hooks run. Released games depend on that order. */
export const PLUGIN_CLASSES = [
  RipeningPlugin,
  AbilitiesPlugin,
  QuestionsPlugin,
  FlagsPlugin,
  CarryLimitsPlugin,
  SafeHomePlugin,
  FatiguePlugin,
  TrailsPlugin,
  SensesPlugin,
  LamenessPlugin,
  RestPlugin,
  LoadsPlugin,
  GreatTreesPlugin,
  DuskPlugin,
  PursePlugin,
  HideoutPlugin,
  PickingLimitPlugin,
  SmartyOffersPlugin,
  DispatchPlugin,
  RevivalPlugin,
  MaxHealthPlugin,
  CallTimeoutPlugin,
  DroppyRewardsPlugin,
  HopelessEndingPlugin,
];

export function createPlugins(world: GameWorld): Plugin[] {
  return PLUGIN_CLASSES.filter((Class) => Class.isEnabled(world)).map((Class) => new Class(world));
}
