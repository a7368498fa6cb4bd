import { PROJECT_LIMITS, type StudentCard } from "@peaches/protocol/projects";
import { pluralize } from "@peaches/rules";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useAction } from "../../ui/use-action";
import { ValidatedField } from "../../ui/ValidatedField";
import { CardCode } from "./CardCode";
import { type ClassroomSession, sendChange } from "./classroom-api";

interface AddStudentDialogProps {
  readonly session: ClassroomSession;
  onClose(): void;
}

export function AddStudentDialog({ session, onClose }: AddStudentDialogProps): ReactElement {
  const { id, groups } = session.state;
  const [name, setName] = useState("");
  const [selectedId, setSelectedId] = useState<string>();
  const [cards, setCards] = useState<StudentCard[]>([]);
  const { isPending, errorMessage, runTask } = useAction();
  const [smallestGroup] = [...groups].sort((a, b) => a.students.length - b.students.length);
  const projectId = selectedId ?? smallestGroup?.projectId;

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    runTask(async () => {
      if (!name.trim()) throw new Error("Type the student’s name.");
      const card = await sendChange<StudentCard>(session, "POST", "/students", { name, projectId });
      setCards((earlier) => [...earlier, card]);
      setName("");
    });
  }

  return (
    <Dialog title="Add a student" onClose={onClose}>
      <form className="stack" onSubmit={handleSubmit}>
        <ValidatedField
          label="Name"
          errorMessage={errorMessage}
          value={name}
          maxLength={PROJECT_LIMITS.name}
          autoComplete="off"
          onChange={({ target }) => setName(target.value)}
        />
        <div className="field">
          <label>
            <span>Group</span>
            <select value={projectId} onChange={({ target }) => setSelectedId(target.value)}>
              {groups.map((group) => (
                <option key={group.projectId} value={group.projectId}>
                  {group.name} ({pluralize(group.students.length, "student")})
                </option>
              ))}
            </select>
          </label>
        </div>
        <Button type="submit" tone="leaf" icon="plus" aria-disabled={isPending}>
          Add
        </Button>
      </form>
      {cards.map((card) => (
        <CardCode key={card.id} classroomId={id} card={card} />
      ))}
    </Dialog>
  );
}
