import type { ModInfo } from "@peaches/protocol";
import type { ReactElement } from "react";
import { SourceListing } from "../../room/components/SourceListing";
import { useRoom } from "../../room/room-context";
import { useModFiles } from "../../room/use-mod-files";
import { Button, IconButton } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Dialog } from "../../ui/Dialog";

export function ModRow({ mod, onRead }: { readonly mod: ModInfo; onRead(): void }): ReactElement {
  const { connection, snapshot, me, isHost } = useRoom();
  const { id, name, owner, accepted } = mod;
  const author = snapshot.people.find((person) => person.id === owner)?.name ?? "somebody who has left";
  const canManage = isHost || owner === me?.id;
  return (
    <li data-accepted={accepted}>
      <Icon name={accepted ? "check" : "clock"} />
      <p>
        <bdi>{name}</bdi>{" "}
        <small>
          by <bdi>{author}</bdi>, {accepted ? "accepted" : "waiting for the host"}
        </small>
      </p>
      {canManage && (
        <div className="row">
          <Button className="small" aria-label={`Read ${name}`} onClick={onRead}>
            Read
          </Button>
          {isHost && <AcceptButton mod={mod} className="small" />}
          {(owner === me?.id || !accepted) && (
            <IconButton
              ignoresDoubleClick
              icon="close"
              className="small"
              label={`Remove ${name}`}
              onClick={() => connection.send("withdrawMod", { id })}
            />
          )}
        </div>
      )}
    </li>
  );
}

interface AcceptButtonProps {
  readonly mod: ModInfo;
  readonly className?: string;
  onDone?(): void;
}

function AcceptButton({ mod: { id, name, accepted }, className, onDone }: AcceptButtonProps): ReactElement {
  const { connection } = useRoom();
  const verb = accepted ? "Take out" : "Accept";
  function toggleAccepted(): void {
    connection.send("acceptMod", { id, accepted: !accepted });
    onDone?.();
  }
  return (
    <Button
      ignoresDoubleClick
      className={className}
      tone={accepted ? "plain" : "leaf"}
      aria-label={`${verb} ${name}`}
      onClick={toggleAccepted}
    >
      {verb}
    </Button>
  );
}

/** Shows a mod's source as plain text. */
export function ModSourceDialog({ mod, onClose }: { readonly mod: ModInfo; onClose(): void }): ReactElement {
  const { snapshot, isHost } = useRoom();
  const { id } = mod;
  const [entry, ...imports] = useModFiles(id) ?? [];
  const current = snapshot.mods?.find((item) => item.id === id);
  return (
    <Dialog title={mod.name} onClose={onClose}>
      {!entry && <p role="status">Fetching it…</p>}
      {entry && <SourceListing label="Code" text={entry.text} />}
      {imports.map(({ name, text }) => (
        <section key={name}>
          <h3>It imports {name}</h3>
          <SourceListing label={`Code of ${name}`} text={text} />
        </section>
      ))}
      {!current && <p role="status">Its author has changed or removed it since.</p>}
      {current && isHost && <AcceptButton mod={current} onDone={onClose} />}
    </Dialog>
  );
}
