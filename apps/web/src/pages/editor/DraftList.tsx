import { getRoughGround } from "@peaches/rules";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../ui/Button";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { useStore } from "../../ui/use-store";
import { MapOverview } from "../../game/world/MapOverview";
import {
  currentDraft,
  deletedDrafts,
  deleteDraft,
  draftIds,
  listDrafts,
  restoreDraft,
  selectDraft,
} from "./draft-library";
import { listLocations } from "./MapCanvas";
import { getMapSize } from "./map-edits";
import { type DraftOrigin, type DraftRecord, type MapDraft, parseMap } from "./map-draft";
import type { MapFile } from "./map-file";

const ORIGIN_LABELS: Readonly<Record<DraftOrigin, string>> = {
  new: "My map",
  link: "From a link",
  file: "From a file",
  "other-tab": "From another tab",
  undone: "Before Undo",
};
const TIME_FORMAT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function DraftListButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useStore(draftIds);
  const draftCount = listDrafts().length;
  return (
    <>
      <Button icon="list" onClick={() => setOpen(true)}>
        My maps{draftCount > 1 && ` (${draftCount})`}
      </Button>
      {isOpen && <DraftListDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function DraftListDialog({ onClose }: { onClose(): void }): ReactElement {
  useStore(draftIds);
  const [drafts, deletedRecords] = [listDrafts(), useStore(deletedDrafts)];
  return (
    <Dialog title="My maps" onClose={onClose}>
      {drafts.length === 0 && <p>Each map that you draw or open is kept here.</p>}
      <ul className="editor-drafts" aria-label="Maps">
        {drafts.map((draft) => (
          <DraftRow key={draft.id} draft={draft} />
        ))}
      </ul>
      {deletedRecords.length > 0 && (
        <section className="stack">
          <h3>Deleted, until you close this tab</h3>
          <ul className="editor-drafts">
            {deletedRecords.map((record, index) => (
              <DeletedRow key={index} record={record} />
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}

function DraftRow({ draft }: { readonly draft: MapDraft }): ReactElement | undefined {
  const record = useStore(draft.record);
  const { file } = useStore(draft.history);
  const isSelected = useStore(currentDraft) === draft;

  function handleSelect(): void {
    closeDialog();
    selectDraft(draft);
  }

  return (
    record && (
      <li>
        <Button tone={isSelected ? "peach" : "plain"} aria-current={isSelected} onClick={handleSelect}>
          <DraftSummary file={file} record={record} />
        </Button>
        <IconButton
          ignoresDoubleClick
          icon="bin"
          label={`Delete ${getTitle(file, record)}`}
          onClick={() => deleteDraft(draft)}
        />
      </li>
    )
  );
}

function DeletedRow({ record }: { readonly record: DraftRecord }): ReactElement | undefined {
  const file = parseMap(record.text);
  return (
    file && (
      <li>
        <div>
          <DraftSummary file={file} record={record} />
        </div>
        <IconButton
          ignoresDoubleClick
          icon="undo"
          label={`Bring back ${getTitle(file, record)}`}
          onClick={() => restoreDraft(record)}
        />
      </li>
    )
  );
}

function DraftSummary({
  file,
  record,
}: {
  readonly file: MapFile;
  readonly record: DraftRecord;
}): ReactElement {
  const { world, title } = file.scenario;
  const size = getMapSize(world);
  return (
    <>
      <MapOverview
        terrain={{ ...size, rough: getRoughGround(world) }}
        locations={listLocations(world)}
        aria-hidden
      />
      <span>
        <bdi>{getTitle(file, record)}</bdi>{" "}
        <small>
          {title && record.origin !== "new" && `${ORIGIN_LABELS[record.origin]} · `}
          {TIME_FORMAT.format(record.savedAt)}
        </small>
      </span>
    </>
  );
}

function getTitle({ scenario }: MapFile, { origin }: DraftRecord): string {
  return scenario.title ?? ORIGIN_LABELS[origin];
}
