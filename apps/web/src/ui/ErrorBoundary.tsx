import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import { MessagePage } from "./MessagePage";

/**
 * Shows a reload button instead of a blank page after a render error. The usual cause is a chunk that failed
 * to download.
 */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    const reloadButton = (
      <Button tone="peach" icon="refresh" onClick={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <MessagePage title="Something went wrong" action={reloadButton}>
        The game may have been updated, or the connection lost. Reloading keeps your seat.
      </MessagePage>
    );
  }
}
