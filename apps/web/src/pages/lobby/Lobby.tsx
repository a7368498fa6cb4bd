import { BUILT_IN_REGISTRY } from "@peaches/rules";
import type { ReactElement } from "react";
import { useRoom } from "../../room/room-context";
import { PeachPicture, Signpost } from "../../ui/Pictures";
import { GAME_MODES } from "../../game-modes";
import { ChatPanel } from "../../room/components/ChatPanel";
import { Invite } from "../../room/components/Invite";
import { ModErrorCard } from "../../room/components/ModErrorCard";
import { PeopleList } from "../../room/components/PeopleList";
import { LeaveButton, RulesLink } from "../../room/components/RoomLinks";
import { RoomNameField } from "../../room/components/RoomNameField";
import { MuteButton } from "../../sound/MuteButton";
import { listClassFiles } from "../../user-files/file-store";
import { GameSettings } from "./GameSettings";
import { ModsPanel } from "./ModsPanel";
import { MoreSettings } from "./MoreSettings";
import { RoleCard } from "./RoleCard";
import { StartBar } from "./StartBar";
import "./Lobby.css";

/** Describes the locations that mods add, which the rules page cannot list. */
function ModLocationList(): ReactElement | undefined {
  const modLocations = useRoom().snapshot.catalogue.locations.filter(
    ({ id }) => !BUILT_IN_REGISTRY.locations.some((builtIn) => builtIn.id === id),
  );
  if (modLocations.length === 0) return undefined;
  return (
    <ul className="mod-locations" aria-label="New places">
      {modLocations.map((kind) => (
        <li key={kind.id} className="card">
          <Signpost kind={kind} />
          <p>
            <b>{kind.name}</b> {kind.help}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function Lobby(): ReactElement {
  const { snapshot } = useRoom();
  return (
    <main className="lobby-page meadow">
      <div className="lobby" data-has-classes={listClassFiles().length > 0}>
        <header className="row">
          <h1>
            <PeachPicture /> {GAME_MODES[snapshot.choices.mode].lobbyTitle}
          </h1>
          <MuteButton />
          <RulesLink />
          <LeaveButton />
        </header>
        {snapshot.modFault && <ModErrorCard error={snapshot.modFault} />}
        <ul className="role-cards" aria-label="Roles">
          {snapshot.catalogue.roles.map((role) => (
            <RoleCard key={role.id} role={role} />
          ))}
        </ul>
        <ModLocationList />
        <div className="lobby-panels">
          <div className="card stack">
            <Invite />
            <RoomNameField />
          </div>
          <section className="card stack" aria-label="Who is here">
            <PeopleList />
            <ChatPanel />
          </section>
          <section className="card stack" aria-label="The game">
            <GameSettings />
          </section>
        </div>
        <MoreSettings />
        {snapshot.mods && <ModsPanel mods={snapshot.mods} />}
      </div>
      <StartBar />
    </main>
  );
}
