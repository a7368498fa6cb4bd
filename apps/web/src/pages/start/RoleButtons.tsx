import { type ReactElement, useId } from "react";
import { Button } from "../../ui/Button";
import { Portrait } from "../../ui/Pictures";

// Duplicated here, because importing the roles' descriptions would add the rules package to the initial
// bundle.
const ROLE_SUMMARIES = [
  { role: "helper", name: "Helper", colour: "#1fb0a6", job: "races to the rescue" },
  { role: "hunter", name: "Hunter", colour: "#e8503f", job: "picks the peaches" },
  { role: "finder", name: "Pit Finder", colour: "#f2b01e", job: "blazes safe trails" },
  { role: "smarty", name: "SmartyPants", colour: "#9466dd", job: "sells secrets" },
  { role: "thief", name: "Thief", colour: "#565a75", job: "robs the team" },
] as const;

interface RoleButtonsProps {
  /** The roles that have a seat. Undefined means all. */
  readonly availableRoles: readonly string[] | undefined;
  onSelect(role: string): void;
}

/** One button for each role. The first role has the primary button. */
export function RoleButtons({ availableRoles, onSelect }: RoleButtonsProps): ReactElement | undefined {
  const [first, ...others] = ROLE_SUMMARIES.filter(({ role }) => availableRoles?.includes(role) ?? true);
  const jobId = useId();
  if (!first) return undefined;
  return (
    <div className="start-roles">
      <Button
        tone="peach"
        className="start-play"
        aria-describedby={jobId}
        onClick={() => onSelect(first.role)}
      >
        <Portrait role={first.role} colour={first.colour} /> Play now
      </Button>
      <p>
        <span id={jobId}>
          as the <b>{first.name}</b>, who {first.job}
        </span>
        {others.length > 0 && ", or as:"}
      </p>
      {others.map(({ role, name, colour, job }) => (
        <Button
          key={role}
          className="start-role"
          aria-label={`Play as ${name}`}
          title={`${name} ${job}`}
          onClick={() => onSelect(role)}
        >
          <Portrait role={role} colour={colour} />
          {name}
        </Button>
      ))}
    </div>
  );
}
