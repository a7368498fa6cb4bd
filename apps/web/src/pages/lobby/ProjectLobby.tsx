import type { ProjectRoomInfo } from "@peaches/protocol";
import type { ReactElement } from "react";
import { findRole } from "../../format";
import { ChatPanel } from "../../room/components/ChatPanel";
import { ClassNotices } from "../../room/components/ClassNotices";
import { ModErrorCard } from "../../room/components/ModErrorCard";
import { LeaveButton, RulesLink } from "../../room/components/RoomLinks";
import { useRoom } from "../../room/room-context";
import { useOwnSeat } from "../../room/use-own-seat";
import { MuteButton } from "../../sound/MuteButton";
import { Icon } from "../../ui/Icon";
import { LoadingPage } from "../../ui/MessagePage";
import { PeachPicture, Portrait } from "../../ui/Pictures";
import { RadioGroup } from "../../ui/RadioGroup";
import { PaceSettings, SeedField } from "./GameSettings";
import { StartGameButton } from "./StartBar";
import "./Lobby.css";
import "./ProjectLobby.css";

/** The lobby of a project's room, whose seats and classes follow from the project. */
export function ProjectLobby({ project }: { readonly project: ProjectRoomInfo }): ReactElement {
  const { snapshot } = useRoom();
  if (project.isLoading) return <LoadingPage>Loading your classes…</LoadingPage>;
  return (
    <main className="lobby-page project-lobby meadow">
      <div className="lobby">
        <header className="row">
          <h1>
            <PeachPicture /> <bdi>{project.name}</bdi>
          </h1>
          <MuteButton />
          <RulesLink />
          <LeaveButton />
        </header>
        {snapshot.modFault && <ModErrorCard error={snapshot.modFault} />}
        <ul className="role-cards" aria-label="Members">
          {project.members.map((member) => (
            <MemberCard key={member.person} member={member} />
          ))}
        </ul>
        <div className="project-lobby-panels">
          <section className="card stack" aria-label="Our classes">
            <h2>Our classes</h2>
            <ClassNotices notices={project.notices} />
            <p>
              {project.notices.length === 0 && "Every class is in the game. "}
              Built-in classes fill in for those that nobody has taken.
            </p>
          </section>
          <section className="card stack" aria-label="The game">
            <PaceSettings />
            <SeedField />
            <ChatPanel />
          </section>
        </div>
      </div>
      <div className="start-bar">
        <p role="status">
          {project.isOutdated
            ? "The project has changed. The game will start with the new code."
            : "Any of you can start the game. Others can join it later."}
        </p>
        <StartGameButton />
      </div>
    </main>
  );
}

function MemberCard({ member }: { readonly member: ProjectRoomInfo["members"][number] }): ReactElement {
  const { snapshot, me } = useRoom();
  const ownSeat = useOwnSeat();
  const role = findRole(snapshot, member.role);
  const seat = snapshot.seats.find(({ id }) => id === member.seat);
  const person = snapshot.people.find(({ id }) => id === member.person);
  const isOwn = member.person === me?.id;
  const automaticDriver = role?.hasOwnLogic ? "play()" : "a bot";

  function describeDriver(): string {
    if (!seat) return `A game has one ${role?.name} seat, so ${isOwn ? "you watch" : "watches"}.`;
    if (!person?.sessionId) return `Not here yet, so ${automaticDriver} drives.`;
    return person.seat ? "Here, and will drive." : `Here, and lets ${automaticDriver} drive.`;
  }

  return (
    <li className="role-card card" data-mine={isOwn}>
      <Portrait role={member.role} colour={seat?.colour ?? role?.colour ?? "gray"} />
      <h2>
        <bdi>{member.name}</bdi> <small data-side={role?.side}>{role?.name}</small>
      </h2>
      {isOwn && ownSeat ? (
        <RadioGroup
          label="Who drives?"
          options={[
            ["person", "I do"],
            ["automatic", ownSeat.automaticDriver === "play()" ? "My play()" : "A bot"],
          ]}
          value={ownSeat.isDriving ? "person" : "automatic"}
          onChange={(driver) => ownSeat.setDriving(driver === "person")}
        />
      ) : (
        <p>
          <Icon name={person?.sessionId ? "person" : "clock"} /> {describeDriver()}
        </p>
      )}
    </li>
  );
}
