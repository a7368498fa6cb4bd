import type { ModInfo } from "@peaches/protocol";
import { type ReactElement, useEffect, useEffectEvent, useId, useState } from "react";
import { fileNames, getClassFile, getUserFileTexts } from "../user-files/file-store";
import { hasUnsentEdits } from "../user-files/mod-files";
import { getListedFileName } from "../user-files/upload";
import { useModFiles } from "../room/use-mod-files";
import { type RoomContextValue, useRoom } from "../room/room-context";
import { useStore } from "../ui/use-store";
import { sendModOffer } from "../room/offer-mod";
import { SendButton } from "./SendButton";
import { createProgram, type EditorFile, useEditorFile } from "./files/editor-files";
import type { Role } from "@peaches/rules";
import { Link, useLocation } from "wouter";
import { getRoomPath } from "../urls";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Autopilot } from "./autopilot/autopilot";
import type { Execution } from "./runs/run";
import { useLinkedLine } from "./use-linked-line";
import { Workshop } from "./Workshop";
import { lastOpenedId } from "./settings";

function OfferButton({ editorFile }: { readonly editorFile: EditorFile }): ReactElement {
  const room = useRoom();
  const { connection, snapshot } = room;
  const listedName = getListedFileName(editorFile.name);
  const mod = snapshot.mods?.find(({ name, owner }) => name === listedName && owner === room.me?.id);
  const offeredFiles = useModFiles(mod?.id);
  // Renders again after each edit.
  useStore(editorFile.text);
  const isEdited = offeredFiles && hasUnsentEdits(offeredFiles, getUserFileTexts());

  return (
    <SendButton
      label="Offer to this room"
      hint={describeOffer(room, mod, isEdited)}
      disabled={!snapshot.mods || snapshot.phase !== "lobby"}
      onSend={() => sendModOffer(connection, getClassFile(editorFile.name))}
    />
  );
}

/** `isEdited` is undefined until the room has sent its copy of `mod`. */
function describeOffer(
  { snapshot: { mods, phase, host }, me }: RoomContextValue,
  mod: ModInfo | undefined,
  isEdited: boolean | undefined,
): string {
  if (!mods) return "This server takes no classes.";
  if (phase !== "lobby") return "You can offer it when the room is back in its lobby.";
  if (!mod)
    return me?.id === host ? "It will be in the room’s games." : "The host can read it, and let it in.";
  if (isEdited === undefined) return "Comparing it with the room’s copy…";
  if (isEdited) return "The room has another version. Offer it again to send your changes.";
  return mod.accepted ? "It is in the room’s games." : "Offered. The host has yet to accept it.";
}

interface RoomWorkshopProps {
  /** The active autopilot. */
  readonly autopilot: Autopilot | undefined;
  onUse(autopilot: Autopilot): void;
}

/** The workshop inside a room, where a bot can take this person's seat and a class can be offered. */
export default function RoomWorkshop({ autopilot, onUse }: RoomWorkshopProps): ReactElement {
  const { connection, snapshot, mySeat } = useRoom();
  const { roles } = snapshot.catalogue;
  const [selectedId, setSelectedId] = useState(() => {
    const lastId = lastOpenedId.get();
    return !autopilot && fileNames.get().includes(lastId) ? lastId : (mySeat?.role ?? lastId);
  });
  const [execution, setExecution] = useState<Execution | undefined>(autopilot);
  const [, navigate] = useLocation();
  const linkedLine = useLinkedLine(fileNames.get());
  const editorFile = useEditorFile(selectedId, roles);

  const activateAutopilot = useEffectEvent((validated: Autopilot) => {
    if (mySeat?.role !== validated.role) connection.send("sit", { role: validated.role });
    onUse(validated);
    navigate(getRoomPath(connection.code));
  });
  const candidate = execution instanceof Autopilot && execution !== autopilot ? execution : undefined;
  useEffect(() => {
    let isCurrent = true;
    void candidate?.validate().then((isBot) => isBot && isCurrent && activateAutopilot(candidate));
    return () => void (isCurrent = false);
  }, [candidate]);

  const exitLink = (
    <Link
      className="button round"
      href={getRoomPath(connection.code)}
      aria-label="Back to the room"
      title="Back to the room"
    >
      <Icon name="close" />
    </Link>
  );
  function openFile(id: string): void {
    setSelectedId(id);
    lastOpenedId.set(id);
  }

  const { role } = editorFile;
  return (
    <Workshop
      roles={roles}
      editorFile={editorFile}
      onOpen={openFile}
      execution={execution}
      onExecute={setExecution}
      exitLink={exitLink}
      linkedLine={linkedLine}
    >
      {role ? (
        <UseBotButton
          role={role}
          isDriven={autopilot !== undefined}
          onUse={() => setExecution(new Autopilot(connection, createProgram(editorFile), role.id))}
        />
      ) : (
        <OfferButton key={editorFile.name} editorFile={editorFile} />
      )}
    </Workshop>
  );
}

interface UseBotButtonProps {
  readonly role: Role;
  readonly isDriven: boolean;
  onUse(): void;
}

function UseBotButton({ role, isDriven, onUse }: UseBotButtonProps): ReactElement {
  const room = useRoom();
  const hintId = useId();
  const hasSeat =
    room.mySeat?.role === role.id ||
    room.snapshot.seats.some((seat) => seat.role === role.id && seat.owner === undefined);
  return (
    <>
      <Button tone="leaf" disabled={!hasSeat} aria-describedby={hintId} onClick={onUse}>
        Use in this room
      </Button>
      <small id={hintId} role="status">
        {hasSeat ? describeSeat(room, role, isDriven) : `This room has no free ${role.name} seat.`}
      </small>
    </>
  );
}

function describeSeat({ snapshot, mySeat }: RoomContextValue, role: Role, isDriven: boolean): string {
  if (mySeat?.role !== role.id)
    return `Using it ${mySeat ? "moves you to" : "takes"} a free ${role.name} seat.`;
  if (isDriven) return "Your bot has your seat. Use it again to give it your changes.";
  return snapshot.phase === "playing"
    ? "The game is on, and nobody is driving your seat."
    : "Your seat is kept.";
}
