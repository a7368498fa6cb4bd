import type { Playback } from "@peaches/replay";
import { type ReactElement, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { loadReplay } from "../../load-replay";
import { Icon } from "../../ui/Icon";
import { LoadingPage, MessagePage } from "../../ui/MessagePage";
import { useStore } from "../../ui/use-store";
import { useTitle } from "../../ui/use-title";
import { selectedReplayFile, useReplayDrop } from "./replay-file-drop";
import { ReplayScreen } from "./ReplayScreen";
import "../../game/replay-viewer/ReplayControls.css";

interface LoadResult {
  readonly source: File | string;
  readonly outcome: Playback | Error;
}

/** Plays the server's replay `id`, or a local file if `id` is undefined. */
export default function ReplayPage({ id }: { readonly id?: string }): ReactElement {
  const file = useStore(selectedReplayFile);
  const source = id ?? file;
  const [loaded, setLoaded] = useState<LoadResult>();
  useTitle("Replay");
  useReplayDrop();
  useEffect(() => {
    if (!source) return;
    let isCurrent = true;
    const handleLoaded = (outcome: LoadResult["outcome"]): unknown =>
      isCurrent && setLoaded({ source, outcome });
    loadReplay(source).then(handleLoaded, handleLoaded);
    return () => void (isCurrent = false);
  }, [source]);

  if (!source) {
    return (
      <MessagePage title="Open a replay" action={<ReplayFileButton />}>
        Drop a replay file anywhere on this page. It plays here, and is not uploaded.
      </MessagePage>
    );
  }
  if (loaded?.source !== source) return <LoadingPage>Opening the replay…</LoadingPage>;
  if (loaded.outcome instanceof Error) {
    return (
      <MessagePage title="That replay cannot be played" action={<ReplayFileButton />}>
        {loaded.outcome.message}
      </MessagePage>
    );
  }
  return <ReplayScreen playback={loaded.outcome} id={id} />;
}

function ReplayFileButton(): ReactElement {
  const [, navigate] = useLocation();
  function openFile(file: File | undefined): void {
    selectedReplayFile.set(file);
    navigate("/replay");
  }
  return (
    <label className="button choose-file" data-tone="peach">
      <Icon name="camera" /> Choose a file
      <input
        type="file"
        className="visually-hidden"
        onChange={(event) => openFile(event.target.files?.[0])}
      />
    </label>
  );
}
