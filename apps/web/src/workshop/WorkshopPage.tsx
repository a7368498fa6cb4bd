import { lazy, type ReactElement, useLayoutEffect, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { getRoomPath } from "../urls";
import { fileNames, listClassFileNames, listClassFiles } from "../user-files/file-store";
import { Icon } from "../ui/Icon";
import { useStore } from "../ui/use-store";
import { useTitle } from "../ui/use-title";
import type { Execution } from "./runs/run";
import { SendButton } from "./SendButton";
import { useEditorFile } from "./files/editor-files";
import { BUILT_IN_ROLES, Workshop } from "./Workshop";
import { lastOpenedId, lastPreset } from "./settings";

const ClassChooser = lazy(() => import("./ClassChooser"));

/** With `?classes`, it opens on one of the user's classes, or on the choice of a first one. */
export default function WorkshopPage(): ReactElement | undefined {
  const opensOnClasses = useSearchParams()[0].has("classes");
  const [, navigate] = useLocation();
  function openFile(name: string): void {
    lastOpenedId.set(name);
    navigate("/workshop", { replace: true });
  }
  const lastId = lastOpenedId.get();
  const classFileName = fileNames.get().includes(lastId) ? lastId : listClassFileNames()[0];
  useLayoutEffect(() => {
    if (opensOnClasses && classFileName) openFile(classFileName);
  });
  if (!opensOnClasses) return <BrowserWorkshop />;
  return classFileName ? undefined : <ClassChooser onAdded={openFile} />;
}

function BrowserWorkshop(): ReactElement {
  const editorFile = useEditorFile(useStore(lastOpenedId), BUILT_IN_ROLES);
  const [execution, setExecution] = useState<Execution>();
  const [, navigate] = useLocation();
  useTitle("Workshop");

  async function hostRoom(): Promise<void> {
    const files = listClassFiles();
    if (files.length === 0) throw new Error("No file holds a class to play with. Add one with New.");
    const { createRoomWithMods } = await import("../room/offer-mod");
    navigate(getRoomPath(await createRoomWithMods(files, lastPreset.get())));
  }

  const exitLink = (
    <>
      <Link className="button round" href="/projects" aria-label="Group projects" title="Group projects">
        <Icon name="person" />
      </Link>
      <Link className="button round" href="/" aria-label="Start page" title="Start page">
        <Icon name="home" />
      </Link>
    </>
  );
  return (
    <Workshop
      roles={BUILT_IN_ROLES}
      editorFile={editorFile}
      onOpen={(id) => lastOpenedId.set(id)}
      execution={execution}
      onExecute={setExecution}
      exitLink={exitLink}
    >
      {editorFile.role ? (
        <small>To let it play beside friends, choose “Write a bot” in a room.</small>
      ) : (
        <SendButton label="Host a room" hint="Play your classes with friends." onSend={hostRoom} />
      )}
    </Workshop>
  );
}
