import { type GridStudent, PROJECT_LIMITS } from "@peaches/protocol/projects";
import { type CSSProperties, type ReactElement, useState } from "react";
import { Button } from "../../ui/Button";
import { RadioGroup } from "../../ui/RadioGroup";
import { AddStudentDialog } from "./AddStudentDialog";
import type { ClassroomSession } from "./classroom-api";
import { StudentCell } from "./StudentCell";
import { StudentDialog } from "./StudentDialog";
import { type StudentSummary, summarizeStudent } from "./student-summary";
import "./grid.css";

interface Cell {
  readonly student: GridStudent;
  readonly summary: StudentSummary;
}

const FILTERS = {
  All: () => true,
  Stuck: ({ summary }: Cell) => summary.status === "stuck",
  Online: ({ student }: Cell) => student.isOnline,
  Offline: ({ student }: Cell) => !student.isOnline,
};
type FilterName = keyof typeof FILTERS;

/** Ignores case and accents. */
function toSearchKey(text: string): string {
  return text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase().trim();
}

/** The live grid: one cell for each student, by group. */
export function GridPanel({ session }: { readonly session: ClassroomSession }): ReactElement {
  const { groups, now } = session.state;
  const [filterName, setFilterName] = useState<FilterName>("All");
  const [query, setQuery] = useState("");
  const [openStudentId, setOpenStudentId] = useState<string>();
  const [isAdding, setAdding] = useState(false);

  const searchKey = toSearchKey(query);
  const rows = groups.map((group) => {
    const cells = group.students.map((student) => ({ student, summary: summarizeStudent(student, now) }));
    const visibleCells = cells
      .filter(FILTERS[filterName])
      .filter(({ student }) => [student, group].some(({ name }) => toSearchKey(name).includes(searchKey)));
    return { group, cells, visibleCells };
  });
  const allCells = rows.flatMap(({ cells }) => cells);
  const visibleRows = rows.filter(({ visibleCells }) => visibleCells.length > 0);
  const columnCount = Math.min(
    PROJECT_LIMITS.groupSize,
    Math.max(1, ...rows.map(({ cells }) => cells.length)),
  );
  const openGroup = groups.find(({ students }) => students.some(({ id }) => id === openStudentId));
  const openStudent = openGroup?.students.find(({ id }) => id === openStudentId);

  return (
    <>
      <div className="row classroom-toolbar">
        <RadioGroup<FilterName>
          label="Show"
          hideLabel
          options={(Object.keys(FILTERS) as FilterName[]).map((name) => [
            name,
            `${name} ${allCells.filter(FILTERS[name]).length}`,
          ])}
          value={filterName}
          onChange={setFilterName}
        />
        <input
          aria-label="Find a student or a group"
          placeholder="Find a student or a group"
          autoComplete="off"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Button icon="plus" className="small" onClick={() => setAdding(true)}>
          Add a student
        </Button>
      </div>
      <div className="student-grid" style={{ "--column-count": columnCount } as CSSProperties}>
        {visibleRows.map(({ group, visibleCells }) => (
          <div key={group.projectId} className="student-group" role="group" aria-label={group.name}>
            <h2 title={group.name}>
              <bdi>{group.name}</bdi>
            </h2>
            <div>
              {visibleCells.map(({ student: { id, name, isOnline }, summary }) => (
                <StudentCell key={id} {...{ id, name, isOnline, summary }} onOpen={setOpenStudentId} />
              ))}
            </div>
          </div>
        ))}
      </div>
      {visibleRows.length === 0 && (
        <p className="card classroom-card">
          {filterName === "Stuck" && !searchKey ? "Nobody is stuck." : "There are no students to show."}
        </p>
      )}
      {openGroup && openStudent && (
        <StudentDialog
          session={session}
          projectId={openGroup.projectId}
          student={openStudent}
          onClose={() => setOpenStudentId(undefined)}
        />
      )}
      {isAdding && <AddStudentDialog session={session} onClose={() => setAdding(false)} />}
    </>
  );
}
