import { getAdvicePrice, getKnownGroves as knownGroves, type SeatedView } from "@peaches/bots/hints";
import {
  FINDER_POINTS,
  getTotalCrop,
  PIT_ADVICE_PRICE,
  type PlayerId,
  type Role,
  stepsBetween,
  STING_CHANCE,
  STING_DAMAGE,
  type Tile,
} from "@peaches/rules";
import { type ComponentType, memo, type ReactElement } from "react";
import { formatDistance } from "../../../format";
import { Icon } from "../../../ui/Icon";
import { LocationPicture, PeachPicture } from "../../../ui/Pictures";
import { canFlag, hasPitToSell } from "../available-actions";
import { HelperPanel } from "../helper/HelperPanel";
import { RivalPanel } from "./RivalPanel";

/** The role-specific parts of the play screen. */
export interface RoleScreen {
  getObjective(view: SeatedView): string;
  /** A panel that scans the map is wrapped in `memo`, so that it does so once for each `view`. */
  readonly Panel: ComponentType<{ readonly view: SeatedView }>;
}

function FinderPanel({ view }: { readonly view: SeatedView }): ReactElement {
  const { you, home, settings } = view;
  const knownPitCount = view.places().filter(({ tile }) => tile.kind === "pit").length;
  return (
    <>
      <h2>Your survey</h2>
      <ul className="facts">
        <li>
          <LocationPicture kind="pit" />
          <span>
            <b>{you.notes.unreported?.length ?? 0} to report</b>
            <small>
              {knownPitCount} known. Each new one scores {FINDER_POINTS.firstReport}.
              {hasPitToSell(view) && ` Before you report, a Hunter may buy one for ${PIT_ADVICE_PRICE}.`}
            </small>
          </span>
        </li>
        <li>
          <LocationPicture kind="home" />
          <span>Home is {formatDistance(you.at, home.at)}</span>
        </li>
      </ul>
      {canFlag(view) && (
        <small>
          <Icon name="flag" /> A right flag spares you the fall. A wrong one costs {settings.wrongFlagCost}{" "}
          health.
        </small>
      )}
    </>
  );
}

const finderScreen: RoleScreen = {
  getObjective: ({ settings }) =>
    settings.pitCounts
      ? "Count the pits, and lay safe trails for your team."
      : "Find hidden pits and report them at Home.",
  Panel: memo(FinderPanel),
};

const helperScreen: RoleScreen = {
  getObjective: () => "Rescue team-mates who call for help.",
  Panel: HelperPanel,
};

const MAX_LISTED_GROVES = 3;

/** Entry number n to a grove faces n bees. */
function describeStingRisk({ notes, counted }: Tile): string {
  if (notes.aloft) return "a great tree: it takes two";
  if (!notes.bees) return counted ? "no bees" : "not seen yet";
  const beeCount = Number(notes.entries ?? 0) + 1;
  const chance = Math.floor(100 * (1 - (1 - STING_CHANCE) ** beeCount));
  return `${chance}% sting risk, up to −${beeCount * STING_DAMAGE}`;
}

function HunterPanel({ view }: { readonly view: SeatedView }): ReactElement {
  const { at: from } = view.you;
  const groves = knownGroves(view).sort((a, b) => stepsBetween(from, a.at) - stepsBetween(from, b.at));
  return (
    <>
      <h2>Groves you remember</h2>
      {groves.length === 0 && <small>You know of no grove with peaches.</small>}
      <ul className="facts">
        {groves.slice(0, MAX_LISTED_GROVES).map(({ at, tile }) => (
          <li key={at.join()}>
            <b>
              <PeachPicture label="Peaches left:" />
              {tile.counted ? getTotalCrop(tile) : "?"}
            </b>
            <span>
              {formatDistance(from, at)}
              <small>{describeStingRisk(tile)}</small>
            </span>
          </li>
        ))}
      </ul>
      {groves.length > MAX_LISTED_GROVES && (
        <small>{groves.length - MAX_LISTED_GROVES} more are on the map.</small>
      )}
    </>
  );
}

const hunterScreen: RoleScreen = {
  getObjective: () => "Find groves and carry their peaches Home.",
  Panel: memo(HunterPanel),
};

function describeSales(view: SeatedView, buyer: PlayerId): string {
  const saleCount = view.you.notes.sold?.[buyer]?.length ?? 0;
  return saleCount > 0 ? `. Has bought ${saleCount}` : "";
}

function SmartyPanel({ view }: { readonly view: SeatedView }): ReactElement {
  return (
    <RivalPanel
      view={view}
      scoreUnit="earned"
      title="Your customers"
      describeReady={(seat) =>
        `pays ${getAdvicePrice(seat)} for ${seat.role === "hunter" ? "a grove" : "a pit or den"}`
      }
      describeDetail={({ id }) => describeSales(view, id)}
    />
  );
}

const smartyScreen: RoleScreen = {
  getObjective: ({ you }) => `Earn ${you.notes.goal} peaches by selling what you know.`,
  Panel: SmartyPanel,
};

function ThiefPanel({ view }: { readonly view: SeatedView }): ReactElement {
  const { stash, loot } = view.you.notes;
  return (
    <>
      <RivalPanel
        view={view}
        scoreUnit={stash ? "stashed" : "stolen"}
        title="Your marks"
        describeReady={() => "off guard"}
      />
      {stash && (
        <small>
          You carry {loot} stolen. Your stash is {formatDistance(view.you.at, stash)}.
        </small>
      )}
    </>
  );
}

const thiefScreen: RoleScreen = {
  getObjective: ({ you: { notes } }) =>
    `Steal ${notes.goal} peaches ${notes.stash ? "and get them to your stash" : "from Hunters and Finders"}.`,
  Panel: ThiefPanel,
};

const ROLE_SCREENS = new Map<string | undefined, RoleScreen>([
  ["hunter", hunterScreen],
  ["finder", finderScreen],
  ["helper", helperScreen],
  ["smarty", smartyScreen],
  ["thief", thiefScreen],
]);

/** A mod's role uses its `help` as the objective, and the panel of the role that it extends, if any. */
export function getRoleScreen(role: Role | undefined): RoleScreen {
  return (
    ROLE_SCREENS.get(role?.id) ?? {
      Panel: ROLE_SCREENS.get(role?.like)?.Panel ?? (() => undefined),
      getObjective: () => role?.help ?? "",
    }
  );
}
