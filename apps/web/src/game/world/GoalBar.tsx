import type { RoomSnapshot } from "@peaches/protocol";
import { getStarCount, nightfallOf, peachesToWin, pluralize, type View } from "@peaches/rules";
import type { ReactElement } from "react";
import { formatClockTime } from "../../format";
import { Icon } from "../../ui/Icon";
import { Meter } from "../../ui/Meter";
import { LocationPicture } from "../../ui/Pictures";
import { StarRating } from "../../ui/StarRating";
import "./GoalBar.css";

const SKY_COLOURS = { day: "#8fd8f2", dusk: "#ffa867", night: "#4b3f78" };

/** An icon whose sun position and sky colour show the time until nightfall. */
function Sundial({ view }: { readonly view: View }): ReactElement {
  const nightfall = nightfallOf(view);
  const duskLeft = (nightfall - view.round) / (view.settings.duskRounds ?? 1);
  const angle = Math.PI * (0.25 + 0.8 * Math.min(1, view.round / nightfall));
  const skyColour =
    duskLeft > 1
      ? SKY_COLOURS.day
      : `color-mix(in srgb, ${SKY_COLOURS.dusk} ${Math.round(100 * Math.max(0, duskLeft))}%, ${SKY_COLOURS.night})`;
  return (
    <svg className="sundial" viewBox="0 0 40 26" style={{ background: skyColour }} aria-hidden="true">
      <circle cx={20 - 12 * Math.cos(angle)} cy={22 - 14 * Math.sin(angle)} r="5.5" fill="#ffd043" />
      <path d="M-1 22Q10 17 20 21T41 20V27H-1Z" fill="#96d672" />
    </svg>
  );
}

/** The number of stars that a win in this round would earn. */
function StarForecast({ view }: { readonly view: View }): ReactElement {
  const stars = getStarCount(view);
  return <StarRating earned={stars} label={`A win now earns ${pluralize(stars, "star")}`} />;
}

/** The timer is styled as urgent below this fraction of `roundLimit`. */
const URGENT_TIME_FRACTION = 0.1;

interface GoalBarProps {
  readonly snapshot: RoomSnapshot;
  readonly view: View;
  readonly hidesClock?: boolean;
}

export function GoalBar({ snapshot, view, hidesClock }: GoalBarProps): ReactElement {
  const { pace, roundMs } = snapshot.choices;
  const { settings, home } = view;
  const hasDusk = settings.duskRounds !== null;
  const roundsLeft = Math.max(0, nightfallOf(view) - view.round);
  const target = peachesToWin(settings);
  return (
    <section className="goal-bar card" aria-label="The team's goal">
      <LocationPicture kind="home" />
      <Meter
        label="Stockpile"
        value={home.stockpile}
        max={target}
        tone={home.tooFew ? "alarm" : "peach"}
        text={`${home.stockpile} / ${target}`}
      />
      {!hidesClock && (
        <div className="daylight">
          {hasDusk ? <Sundial view={view} /> : <Icon name="clock" />}
          <div className="daylight-figures">
            <span
              className="time-left"
              role="timer"
              aria-label="Time left"
              data-urgent={roundsLeft < settings.roundLimit * URGENT_TIME_FRACTION}
            >
              {pace === "live" ? (
                formatClockTime(roundsLeft * roundMs)
              ) : (
                <>
                  {roundsLeft} <span className="unit">rounds</span>
                </>
              )}
            </span>
            {hasDusk && !home.tooFew && <StarForecast view={view} />}
          </div>
        </div>
      )}
    </section>
  );
}
