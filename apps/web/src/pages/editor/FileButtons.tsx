import { type ReactElement, useState } from "react";
import { resolveUrl } from "../../urls";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { createDownload, DEFAULT_MAP, MapFile } from "./map-file";
import { encodeMapHash } from "./map-link";
import type { DraftState } from "./use-draft";
import { FilePickerButton } from "../../ui/FilePickerButton";

export function FileButtons({ draft }: { readonly draft: DraftState }): ReactElement {
  const { file } = draft;

  return (
    <section className="editor-files card stack" aria-label="File">
      <div className="editor-pairs">
        <LinkButton file={file} />
        <a
          className="button"
          href={`data:application/json,${encodeURIComponent(file.text)}`}
          download={createDownload(file).name}
        >
          <Icon name="download" /> Save the file
        </a>
        <FilePickerButton
          icon="map"
          onFiles={([upload]) => void draft.open("file", () => MapFile.read(upload))}
        >
          Open a file
        </FilePickerButton>
        <Button icon="plus" onClick={() => void draft.open("new", () => new MapFile(DEFAULT_MAP))}>
          New map
        </Button>
      </div>
    </section>
  );
}

function LinkButton({ file }: { readonly file: MapFile }): ReactElement {
  const [failure, setFailure] = useState<{ file: MapFile; text: string }>();

  function createLink(): string | undefined {
    try {
      return resolveUrl("/editor") + encodeMapHash(file);
    } catch (error) {
      setFailure({ file, text: (error as Error).message });
      return undefined;
    }
  }

  return failure?.file === file ? (
    <small role="alert">{failure.text}</small>
  ) : (
    <CopyButton text={createLink}>Copy a link</CopyButton>
  );
}
