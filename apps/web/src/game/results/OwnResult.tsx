import type { Grade, PersonId, Results, RoomSnapshot } from "@peaches/protocol";
import { pluralize } from "@peaches/rules";
import type { ReactElement } from "react";
import { getRoleName } from "../../format";
import { Icon } from "../../ui/Icon";
import { findOwnShare } from "./driver-shares";

const GRADE_LABELS: Readonly<Record<Grade, string>> = {
  A: "Outstanding!",
  B: "Good work!",
  C: "Getting there.",
  D: "Room to grow.",
};

interface OwnResultProps {
  readonly results: Results;
  readonly snapshot: RoomSnapshot;
  readonly me: PersonId | undefined;
}

/** The grade and the advice for the share of `me`. */
export function OwnResult({ results, snapshot, me }: OwnResultProps): ReactElement | undefined {
  const own = findOwnShare(me, results);
  const assessment = results.assessments?.find(({ person, seat }) => person === me && seat === own?.seat.id);
  if (own?.share.driver !== "human" || !assessment) return undefined;
  const { score, rounds } = own.share;
  const { grade, par, advice } = assessment;
  const duration = rounds < results.rounds ? ` in ${pluralize(rounds, "round")}` : "";
  return (
    <section className="own-result" aria-label="Your result">
      <div>
        {grade && (
          <b className="grade" role="img" aria-label={`Grade ${grade}`} data-grade={grade} translate="no">
            {grade}
          </b>
        )}
        <p>
          {grade && <b>{GRADE_LABELS[grade]}</b>} You scored {score}
          {duration} as {getRoleName(snapshot, own.seat.role)}.{" "}
          {par !== undefined && (grade ? `Par was ${par}.` : "That is too short for a grade.")}
        </p>
      </div>
      <p>
        <Icon name="bulb" /> <b>Next time:</b> {advice}
      </p>
    </section>
  );
}
