import type { ReactElement, ReactNode } from "react";
import { Button } from "./Button";
import { closeDialog, Dialog } from "./Dialog";
import { useAction } from "./use-action";

interface ConfirmDialogProps {
  readonly title: string;
  readonly confirmLabel: string;
  readonly children: ReactNode;
  /** The dialog closes once this resolves. If it rejects, the dialog shows the error's message. */
  onConfirm(): Promise<unknown>;
  onClose(): void;
}

/** Do not render it inside another `Dialog`: React bubbles its `close` event, which would close both. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, confirmLabel, children, onConfirm, onClose } = props;
  const { isPending, errorMessage, runTask } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {errorMessage && (
        <p className="problem" role="alert">
          {errorMessage}
        </p>
      )}
      <div className="row">
        <Button ignoresDoubleClick onClick={closeDialog}>
          Cancel
        </Button>
        <Button
          tone="alarm"
          ignoresDoubleClick
          aria-disabled={isPending}
          onClick={() => runTask(() => onConfirm().then(closeDialog))}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
