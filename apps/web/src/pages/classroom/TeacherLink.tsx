import { PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, useState } from "react";
import { useShareAddress } from "../../room/use-share-address";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { downloadFile } from "../../ui/download-file";
import { resolveUrl } from "../../urls";
import type { ClassroomSession } from "./classroom-api";

/** Offers the teacher's link to copy or save. It is hidden until asked for, since the screen may be projected. */
export function TeacherLink({ session }: { readonly session: ClassroomSession }): ReactElement {
  const { id, name } = session.state;
  const [isVisible, setVisible] = useState(false);
  const { rootUrl } = useShareAddress();
  const link = resolveUrl(PROJECT_PATHS.getTeacherLink({ id, secret: session.secret }), rootUrl);
  function saveLink(): void {
    const text = `${name}\nThe teacher's link. Keep it from students.\n\n${link}\n`;
    downloadFile(new File([text], `${name} teacher link.txt`, { type: "text/plain" }));
  }
  return (
    <>
      <p>
        There is no password. <b>This link is your only way in</b> from another computer, or if this browser
        is wiped. Keep it from students: it opens all the code and the marks.
      </p>
      <div className="row">
        <CopyButton tone="leaf" text={link}>
          Copy the link
        </CopyButton>
        <Button icon="download" onClick={saveLink}>
          Save as a file
        </Button>
        <Button icon="eye" aria-pressed={isVisible} onClick={() => setVisible(!isVisible)}>
          Show
        </Button>
      </div>
      {isVisible && (
        <input readOnly value={link} aria-label="Teacher’s link" onFocus={({ target }) => target.select()} />
      )}
    </>
  );
}
