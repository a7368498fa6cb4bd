import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import {
  claims,
  declinedClaimTokens,
  findOwnClaim,
  getOtherTabClaims,
  type RoomClaim,
} from "../../storage/room-claims";
import { findRole } from "../../format";
import { Button } from "../../ui/Button";
import { queryTabPresence } from "../../room/tab-presence";
import { adoptIdentity } from "../../storage/identity";
import { LoadingPage } from "../../ui/MessagePage";
import { useStore } from "../../ui/use-store";
import { requestLeave } from "../../room/leave-requests";
import { useRoom } from "../../room/room-context";

interface ClaimPromptProps {
  /** Newest first. */
  readonly claims: readonly RoomClaim[];
  /** The name of the role whose seat the room is keeping for `claim`. It is unknown before joining. */
  getKeptRole?(claim: RoomClaim): string | undefined;
  onAccept(claim: RoomClaim): void;
}

/** Offers the identities that this browser's closed tabs had in a room. Declining affects only this tab. */
function ClaimPrompt({ claims, getKeptRole, onAccept }: ClaimPromptProps): ReactElement | undefined {
  const [latest] = claims;
  if (!latest) return undefined;
  const keptRole = getKeptRole?.(latest);
  const declineClaims = (): void =>
    declinedClaimTokens.set([...declinedClaimTokens.get(), ...claims.map(({ token }) => token)]);
  return (
    <section className="claim-prompt card row" aria-label="Your seat">
      <p role="alert">
        Were you <bdi>{latest.name}</bdi>? {describeClaim(latest, keptRole)}
      </p>
      {claims.map((claim) => (
        <Button key={claim.token} tone={claim === latest ? "peach" : "plain"} onClick={() => onAccept(claim)}>
          {claim === latest && keptRole ? (
            "Take my seat back"
          ) : (
            <span>
              Continue as <bdi>{claim.name}</bdi>
            </span>
          )}
        </Button>
      ))}
      <Button onClick={declineClaims}>No, I am new</Button>
    </section>
  );
}

function describeClaim({ role, wasHost }: RoomClaim, keptRole: string | undefined): string {
  if (keptRole) return `A bot is keeping your seat as ${keptRole}.`;
  if (role) return `You were last here as ${role}.`;
  return wasHost ? "You were this room’s host." : "You have been in this room before.";
}

/**
 * How long to wait for other tabs before prompting. A later response still dismisses the prompt, so this only
 * prevents flicker.
 */
const PRESENCE_TIMEOUT_MS = 400;

/**
 * Before a new tab joins, offers it the identity of a closed tab, because joining first would leave an extra
 * person in the room. If the other tab is still open, the new tab joins as a second person.
 */
export function JoinScreen({
  code,
  children,
}: {
  readonly code: string;
  readonly children: ReactNode;
}): ReactNode {
  const [canJoin, setCanJoin] = useState(() => findOwnClaim(code) !== undefined);
  const [openTabTokens, setOpenTabTokens] = useState<readonly string[]>([]);
  const [hasTimedOut, setTimedOut] = useState(false);
  const declined = useStore(declinedClaimTokens);
  const closedTabClaims = getOtherTabClaims(useStore(claims), code).filter(
    ({ token }) => !openTabTokens.includes(token) && !declined.includes(token),
  );
  if (!canJoin && closedTabClaims.length === 0) setCanJoin(true);

  useEffect(() => {
    if (canJoin) return;
    const timer = setTimeout(() => setTimedOut(true), PRESENCE_TIMEOUT_MS);
    const stopListening = queryTabPresence(code, (token) => setOpenTabTokens((others) => [...others, token]));
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, [code, canJoin]);

  if (canJoin) return children;
  if (!hasTimedOut) return <LoadingPage>Joining the room…</LoadingPage>;
  return (
    <main className="notice meadow">
      <h1 className="visually-hidden">Welcome back to room {code}</h1>
      <ClaimPrompt
        claims={closedTabClaims}
        onAccept={(claim) => {
          adoptIdentity(claim);
          setCanJoin(true);
        }}
      />
    </main>
  );
}

/** Offers the identity of a tab that was closed after this one had joined. */
export function ReclaimSeatPrompt(): ReactElement | undefined {
  const { connection, snapshot, mySeat } = useRoom();
  const declined = useStore(declinedClaimTokens);
  const reclaimable = getOtherTabClaims(useStore(claims), connection.code).filter(
    ({ person, token, wasHost }) => {
      const isCovered = snapshot.seats.some(({ owner, driver }) => owner === person && driver === "bot");
      const isConnected = snapshot.people.some(({ id, sessionId }) => id === person && sessionId);
      const isReclaimable = isCovered || (wasHost === true && snapshot.host !== person);
      return isReclaimable && !isConnected && !declined.includes(token);
    },
  );

  const getKeptRole = ({ person }: RoomClaim): string | undefined =>
    findRole(snapshot, snapshot.seats.find(({ owner }) => owner === person)?.role)?.name;

  function switchIdentity(claim: RoomClaim): void {
    connection.close();
    void requestLeave(connection.code).then(() => {
      adoptIdentity(claim);
      location.reload();
    });
  }

  return mySeat ? undefined : (
    <ClaimPrompt claims={reclaimable} getKeptRole={getKeptRole} onAccept={switchIdentity} />
  );
}
