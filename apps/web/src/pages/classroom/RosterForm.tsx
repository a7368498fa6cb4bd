import {
  type Credentials,
  PROJECT_LIMITS,
  PROJECT_PATHS,
  type RosterPreview,
} from "@peaches/protocol/projects";
import { pluralize } from "@peaches/rules";
import { decodeText } from "@peaches/scenario";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { requestJson } from "../../projects/api";
import { rememberLink } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { FilePickerButton } from "../../ui/FilePickerButton";
import { Icon } from "../../ui/Icon";
import { RadioGroup } from "../../ui/RadioGroup";
import { useAction } from "../../ui/use-action";
import { useRosterPreview } from "./use-roster-preview";

const DEFAULT_GROUP_SIZE = 4;
const GROUP_SIZES = Array.from({ length: PROJECT_LIMITS.groupSize }, (_, index) => index + 1);
/** UTF-16 takes twice the bytes of the UTF-8 that the server counts. */
const MAX_FILE_BYTES = 2 * PROJECT_LIMITS.rosterBytes;
/** A zip container (.xlsx, .ods, .docx), a PDF, or the control bytes of another binary format. */
// eslint-disable-next-line no-control-regex -- Control characters are what it detects.
const BINARY_PATTERN = /^%PDF|[\x00-\x08]/;

async function readRosterFile(file: File): Promise<string> {
  const text = decodeText(new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer()));
  if (BINARY_PATTERN.test(text))
    throw new Error(
      `${file.name} is not a text file. Save it as CSV, or copy its names and paste them here.`,
    );
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} is too large. A list has at most ${PROJECT_LIMITS.rosterBytes / 1024} KB.`);
  return text;
}

/** Creates a classroom from a roster, beside a preview of how the server reads it. */
export function RosterForm(): ReactElement {
  const [, navigate] = useLocation();
  const [name, setName] = useState("");
  const [roster, setRoster] = useState("");
  const [groupSize, setGroupSize] = useState(DEFAULT_GROUP_SIZE);
  const { preview, error, isCurrent } = useRosterPreview(roster, groupSize);
  const { isPending, errorMessage, runTask, clearError } = useAction();

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    runTask(async () => {
      if (!name.trim()) throw new Error("Give the classroom a name.");
      if (!roster.trim()) throw new Error("Paste your students’ names first.");
      const body = { name, roster, groupSize };
      const link = await requestJson<Credentials>("/api/classrooms", { method: "POST", body });
      rememberLink({ ...link, kind: "classroom", name });
      navigate(`${PROJECT_PATHS.getClassroom(link.id)}?new`);
    });
  }

  return (
    <div className="classroom-columns">
      <form className="card stack classroom-card roster-form" onSubmit={handleSubmit} onChange={clearError}>
        <h2>Make a classroom</h2>
        <div className="field">
          <label>
            <span>Name</span>
            <input
              value={name}
              placeholder="Such as Year 10 Computing"
              maxLength={PROJECT_LIMITS.name}
              autoComplete="off"
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        </div>
        <label className="stack">
          <span>Students: paste a spreadsheet’s columns, or type one name on each line</span>
          <textarea
            rows={8}
            value={roster}
            autoComplete="off"
            spellCheck={false}
            onChange={({ target }) => setRoster(target.value)}
          />
        </label>
        <div className="row">
          <FilePickerButton
            className="small"
            accept=".csv,.tsv,.txt,text/*"
            onFiles={([file]) => runTask(() => readRosterFile(file).then(setRoster))}
          >
            Choose a CSV file
          </FilePickerButton>
          <small>First names or nicknames are enough.</small>
        </div>
        <RadioGroup<number>
          label="Group size"
          options={GROUP_SIZES.map((size) => [size, String(size)])}
          value={groupSize}
          onChange={setGroupSize}
        />
        {errorMessage && (
          <p className="problem" role="alert">
            {errorMessage}
          </p>
        )}
        <Button type="submit" tone="peach" aria-disabled={isPending}>
          Create the classroom
        </Button>
      </form>
      <section className="card stack classroom-card" aria-label="Preview" aria-busy={!isCurrent}>
        <h2 aria-live="polite">{preview ? describePreview(preview) : "Your groups"}</h2>
        {error && (
          <p className="problem" role="alert">
            {error.message}
          </p>
        )}
        {preview && <PreviewList preview={preview} />}
        {!preview && !error && (
          <p>
            They appear here as you type. Groups are filled in the list’s order. To choose them yourself, add
            a column headed “Group”.
          </p>
        )}
      </section>
    </div>
  );
}

function describePreview({ groups }: RosterPreview): string {
  return `${pluralize(groups.flat().length, "student")} in ${pluralize(groups.length, "group")}`;
}

function PreviewList({ preview }: { readonly preview: RosterPreview }): ReactElement {
  return (
    <div className="stack roster-preview" role="group" aria-label="Groups" tabIndex={0}>
      {preview.notices.map((notice) => (
        <p key={notice}>
          <Icon name="bulb" /> {notice}
        </p>
      ))}
      <ol>
        {preview.groups.map((names, groupIndex) => (
          <li key={groupIndex}>
            {names.map((name) => (
              <bdi key={name}>{name}</bdi>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}
