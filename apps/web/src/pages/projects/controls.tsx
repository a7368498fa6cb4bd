// Small components that the project pages share.
import { type ReactElement, type ReactNode, useState } from "react";
import type { Draft } from "../../projects/draft-storage";
import { useShareAddress } from "../../room/use-share-address";
import { Button, type ButtonProps } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { closeDialog, Dialog } from "../../ui/Dialog";
import { downloadFile } from "../../ui/download-file";
import { resolveUrl } from "../../urls";
import { useAction } from "../../ui/use-action";
import "./projects.css";

export function ErrorMessage({ children }: { readonly children: string | undefined }): ReactNode {
  return (
    children && (
      <p className="problem" role="alert">
        {children}
      </p>
    )
  );
}

/** The full address of `path`, with a button that copies it. */
export function LinkField({ label, path }: { readonly label: string; readonly path: string }): ReactElement {
  const url = resolveUrl(path, useShareAddress().rootUrl);
  return (
    <div className="row project-link">
      <input aria-label={label} value={url} readOnly onFocus={({ target }) => target.select()} />
      <CopyButton tone="leaf" text={url}>
        Copy
      </CopyButton>
    </div>
  );
}

export function DraftDownloads({ drafts }: { readonly drafts: readonly Draft[] }): ReactElement[] {
  return drafts.map(({ edit: { editId, name, text } }) => (
    <Button
      key={editId}
      className="small"
      icon="download"
      onClick={() => downloadFile(new File([text], name))}
    >
      Download {name}
    </Button>
  ));
}

interface DialogButtonProps extends Omit<ButtonProps, "children" | "title"> {
  readonly label: string;
  readonly title?: string;
  /** Mounted only while the dialog is open. */
  readonly children: ReactNode;
}

export function DialogButton({ label, title = label, children, ...rest }: DialogButtonProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button className="small" {...rest} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmationProps {
  readonly label: string;
  /** The consequences. */
  readonly children: ReactNode;
  onConfirm(): Promise<unknown>;
}

/** The body of a dialog that confirms an irreversible action. It closes once `onConfirm` resolves. */
export function Confirmation({ label, children, onConfirm }: ConfirmationProps): ReactElement {
  const action = useAction();
  function handleClick(dialog: HTMLDialogElement | null): void {
    action.runTask(() => onConfirm().then(() => dialog?.close()));
  }
  return (
    <>
      {children}
      <div className="row">
        <Button
          tone="alarm"
          ignoresDoubleClick
          aria-busy={action.isPending}
          onClick={({ currentTarget }) => handleClick(currentTarget.closest("dialog"))}
        >
          {label}
        </Button>
        <Button onClick={closeDialog}>Cancel</Button>
      </div>
      <ErrorMessage>{action.errorMessage}</ErrorMessage>
    </>
  );
}
