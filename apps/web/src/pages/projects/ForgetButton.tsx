import { PROJECT_PATHS } from "@peaches/protocol/projects";
import type { ReactElement } from "react";
import { DraftStorage } from "../../projects/draft-storage";
import { forgetLink, type KnownLink } from "../../projects/known-links";
import { Confirmation, DialogButton, DraftDownloads, LinkField } from "./controls";

/** Removes `link` and its unsent edits from this browser, after a confirmation. */
export function ForgetButton({ link }: { readonly link: KnownLink }): ReactElement {
  return (
    <DialogButton
      label="Forget"
      title="Forget on this computer"
      aria-label={`Forget ${link.name}${link.memberName ? `, as ${link.memberName}` : ""}`}
    >
      <ForgetConfirmation link={link} />
    </DialogButton>
  );
}

function ForgetConfirmation({ link }: { readonly link: KnownLink }): ReactElement {
  const storage = new DraftStorage(link.id, link.memberId ?? "");
  const drafts = storage.list();
  const getPath = link.kind === "project" ? PROJECT_PATHS.getMemberLink : PROJECT_PATHS.getTeacherLink;
  async function forgetProject(): Promise<void> {
    for (const { edit } of drafts) storage.remove(edit.editId);
    forgetLink(link);
  }
  return (
    <Confirmation label="Forget it here" onConfirm={forgetProject}>
      <p>
        <b>
          <bdi>{link.name}</bdi>
        </b>{" "}
        stays on the server. To open it again you need your link, so keep a copy. A card from your teacher
        works too.
      </p>
      <LinkField label="Your link" path={getPath(link)} />
      {drafts.length > 0 && (
        <div className="row">
          <p className="problem">
            Some edits were never saved. Open the project to send them, or download them.
          </p>
          <DraftDownloads drafts={drafts} />
        </div>
      )}
    </Confirmation>
  );
}
