import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";
import { IconButton } from "./Button";

interface DialogProps {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A native modal dialog, which traps the focus and closes on Escape. It is open while mounted. */
export function Dialog({ title, children, onClose }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (dialog.current?.open === false) dialog.current.showModal();
  }, []);
  const close = (): void => dialog.current?.close();

  return (
    <dialog
      ref={dialog}
      className="dialog card"
      aria-labelledby={titleId}
      // React propagates the close event of a nested dialog.
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onClick={(event) => event.target === event.currentTarget && close()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </div>
      <div className="dialog-body" tabIndex={0} role="group" aria-labelledby={titleId}>
        {children}
      </div>
    </dialog>
  );
}

/** Closes the topmost `Dialog`, which restores the focus. Unmounting it would not. */
export function closeDialog(): void {
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1)?.close();
}
