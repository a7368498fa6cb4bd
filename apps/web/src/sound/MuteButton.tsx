import type { ReactElement } from "react";
import { muted } from "../storage/preferences";
import { IconButton } from "../ui/Button";
import { useStore } from "../ui/use-store";

export function MuteButton(): ReactElement {
  const isMuted = useStore(muted);
  return (
    <IconButton
      icon={isMuted ? "soundOff" : "soundOn"}
      label={isMuted ? "Turn sound on" : "Turn sound off"}
      onClick={() => muted.set(!isMuted)}
    />
  );
}
