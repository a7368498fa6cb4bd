import { type ReactElement, useEffect, useRef } from "react";
import { LocationPicture, PeachPicture } from "../../ui/Pictures";
import { Link, useSearchParams } from "wouter";
import { selectedReplayFile, useReplayDrop } from "../replay/replay-file-drop";
import { flushLeaveRequests } from "../../room/leave-requests";
import type { LaunchTarget } from "../../room/create-room";
import { parseWorldQuery } from "../../room/shared-world";
import { useCreateRoom } from "../../room/use-create-room";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { NameField } from "../../ui/NameField";
import { CreateRoomError } from "../../ui/CreateRoomError";
import { claimLesson } from "../../storage/experience";
import { startDifficulty } from "../../storage/preferences";
import { DifficultyChoice } from "./DifficultyChoice";
import { JoinForm } from "./JoinForm";
import { ListedRooms, RecentGames } from "./GameLists";
import { RoleButtons } from "./RoleButtons";
import "./StartPage.css";

/** A decorative row of locations. */
export function Scenery(): ReactElement {
  return (
    <div className="scenery" aria-hidden="true">
      {["den", "grove", "home", "pit", "grove"].map((kind, index) => (
        <LocationPicture key={index} kind={kind} />
      ))}
    </div>
  );
}

export function StartPage({ preloadRoomPage }: { preloadRoomPage(): Promise<void> }): ReactElement {
  const world = parseWorldQuery(useSearchParams()[0]);
  const roomCreator = useCreateRoom();
  const nameField = useRef<HTMLInputElement>(null);
  useReplayDrop();
  // Clear the file, so that "Open a replay" prompts for one again.
  useEffect(() => selectedReplayFile.set(undefined), []);
  // Download what a room needs, so that the first click is fast.
  useEffect(() => {
    void import("../../room/create-room").catch(() => undefined);
    void preloadRoomPage();
  }, [preloadRoomPage]);

  useEffect(() => void flushLeaveRequests(), []);

  /** If the name is invalid, focuses the field, which shows the error. */
  function validateName(): boolean {
    const isValid = nameField.current?.getAttribute("aria-invalid") !== "true";
    if (!isValid) nameField.current?.focus();
    return isValid;
  }

  function launchRoom(target: LaunchTarget): void {
    if (validateName())
      void roomCreator.createRoom(target, { world: world ?? { difficulty: startDifficulty.get() } });
  }

  function playRole(role: string): void {
    if (roomCreator.isCreating || !validateName()) return;
    if (claimLesson(role)) void roomCreator.createRoom({ lesson: role });
    else launchRoom({ role });
  }

  return (
    <main className="start meadow" aria-busy={roomCreator.isCreating}>
      <header>
        <h1>
          <PeachPicture />
          Peaches
        </h1>
        <p>Brave the pits, bees and bears with your friends, and bring the harvest Home.</p>
      </header>
      <div className="start-menu card stack">
        {world && (
          <p className="start-shared">
            <Icon name="map" /> This link opens a world that somebody has shared.{" "}
            <Link href="/">Use a new one</Link>
          </p>
        )}
        <RoleButtons availableRoles={world?.lineUp && Object.keys(world.lineUp)} onSelect={playRole} />
        {!world && <DifficultyChoice />}
        <div className="start-classes">
          <Link className="button" data-tone="honey" href="/workshop?classes">
            <Icon name="pencil" /> Write your own classes
          </Link>
          <Link className="button" href="/projects">
            <Icon name="person" /> Group projects
          </Link>
        </div>
        <div className="start-others">
          <Button tone="leaf" icon="person" onClick={() => launchRoom("lobby")}>
            Create room
          </Button>
          <Button icon="eye" onClick={() => launchRoom("watch")}>
            Watch the bots
          </Button>
          <Button icon="basket" onClick={() => launchRoom("droppy")}>
            Play Droppy
          </Button>
          <Link className="button" href="/daily">
            <Icon name="calendar" /> Daily game
          </Link>
          <Link className="button" href="/puzzles">
            <Icon name="puzzle" /> Puzzles
          </Link>
          <Link className="button" href="/editor">
            <Icon name="pencil" /> Map editor
          </Link>
        </div>
        {roomCreator.error && <CreateRoomError error={roomCreator.error} />}
        <NameField ref={nameField} />
        <JoinForm canJoin={validateName} />
        <nav className="start-links row" aria-label="More">
          <Link href="/rules">
            <Icon name="book" /> How to play
          </Link>
          <Link href="/replay">
            <Icon name="camera" /> Open a replay
          </Link>
          <Link href="/workshop">
            <Icon name="bulb" /> Write a bot
          </Link>
          <Link href="/classroom">
            <Icon name="list" /> For teachers
          </Link>
        </nav>
      </div>
      <Scenery />
      <div className="start-lists">
        <ListedRooms canJoin={validateName} />
        <RecentGames />
      </div>
    </main>
  );
}
