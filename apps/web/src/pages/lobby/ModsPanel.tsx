import type { ModInfo } from "@peaches/protocol";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { listClassFiles } from "../../user-files/file-store";
import { useRoom } from "../../room/room-context";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSignal } from "../../ui/use-store";
import { useFileDrop } from "../../ui/use-file-drop";
import { isSourceFile, selectFilesToOffer } from "../../user-files/mod-files";
import { ModRow, ModSourceDialog } from "./ModRow";
import { type ModOffer, useModOffers } from "./use-mod-offers";
import { FilePickerButton } from "../../ui/FilePickerButton";
import "./ModsPanel.css";

/** Lists the mods that the room's members have offered, with controls to offer another. */
export function ModsPanel({ mods }: { readonly mods: readonly ModInfo[] }): ReactElement {
  const { connection } = useRoom();
  const { offers, offer, dismiss } = useModOffers();
  const [viewedMod, setViewedMod] = useState<ModInfo>();
  // A mod that is valid alone can conflict with the others when the host accepts it.
  const [conflictMessage, setConflictMessage] = useState<string>();
  useSignal(
    connection.messages.refused,
    ({ code, key, message }) => code === "badMod" && !key && setConflictMessage(message),
  );
  const [pickedTexts] = useState(() => new Map<string, string>());
  const offerFiles = (files: readonly File[]): void =>
    void selectFilesToOffer(files, pickedTexts).then((selected) => selected.forEach(offer));
  useFileDrop(isSourceFile, offerFiles);

  return (
    <section id="mods-panel" className="card mods-panel" aria-label="Our classes">
      <header>
        <p>
          <b>Our classes</b> Places and roles that you wrote yourselves.
        </p>
        {listClassFiles().map((file) => (
          <Button key={file.name} className="small" icon="bulb" onClick={() => offer(file)}>
            Offer {file.name}
          </Button>
        ))}
        <FilePickerButton
          className="small"
          icon="plus"
          accept=".ts,.js,.mts,.mjs"
          multiple
          onFiles={offerFiles}
        >
          Offer a file
        </FilePickerButton>
      </header>
      {mods.length > 0 && (
        <ul aria-label="Mods">
          {mods.map((mod) => (
            <ModRow key={mod.id} mod={mod} onRead={() => setViewedMod(mod)} />
          ))}
        </ul>
      )}
      {offers.map((item) => (
        <PendingOffer key={item.name} offer={item} onDismiss={() => dismiss(item)} />
      ))}
      {conflictMessage && (
        <ModErrorMessage
          key={conflictMessage}
          text={conflictMessage}
          onDismiss={() => setConflictMessage(undefined)}
        />
      )}
      {viewedMod && <ModSourceDialog mod={viewedMod} onClose={() => setViewedMod(undefined)} />}
    </section>
  );
}

function PendingOffer({ offer, onDismiss }: { readonly offer: ModOffer; onDismiss(): void }): ReactElement {
  const { name, errorMessage } = offer;
  if (errorMessage === undefined) return <p role="status">Trying {name}…</p>;
  return (
    <ModErrorMessage
      text={errorMessage.includes(name) ? errorMessage : `${name}: ${errorMessage}`}
      onDismiss={onDismiss}
    />
  );
}

/** Stays until dismissed, unlike a toast, because the author needs it to fix the file. */
function ModErrorMessage({ text, onDismiss }: { readonly text: string; onDismiss(): void }): ReactElement {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={element} className="scenario-warning mod-error-message">
      <p role="alert">
        <Icon name="warning" /> {text}
      </p>
      <IconButton icon="close" className="small" label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
