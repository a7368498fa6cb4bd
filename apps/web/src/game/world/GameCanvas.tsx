import type { GameEvent, Position } from "@peaches/rules";
import {
  type ReactElement,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Feed } from "../../feed";
import { CanvasGameRenderer } from "../../renderer/game-renderer";
import type { GameRenderer, Scene } from "../../renderer/scene";
import { useReducedMotion } from "../../ui/use-media-query";
import { useSignal } from "../../ui/use-store";

interface GameCanvasProps {
  readonly ref?: Ref<GameRenderer | undefined>;
  readonly scene: Scene;
  readonly events: Feed["events"];
  readonly label: string;
  onCellClick(at: Position, isSecondary: boolean): void;
  onPan?(): void;
}

/** Passes scenes and events to the `GameRenderer`, which does all per-frame work outside React. */
export function GameCanvas({ ref, scene, events, label, ...handlers }: GameCanvasProps): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const [renderer, setRenderer] = useState<GameRenderer>();
  const [graphicsResetCount, setGraphicsResetCount] = useState(0);
  const reducedMotion = useReducedMotion();
  const onCellClick = useEffectEvent(handlers.onCellClick);
  const onPan = useEffectEvent(() => handlers.onPan?.());

  useEffect(() => {
    const element = host.current;
    if (!element) return;
    const newRenderer = new CanvasGameRenderer(element, {
      reducedMotion,
      onCellClick: (at, isSecondary) => onCellClick(at, isSecondary),
      onPan: () => onPan(),
      onGraphicsLost: () => setGraphicsResetCount(graphicsResetCount + 1),
    });
    setRenderer(newRenderer);
    // Screen readers pass the arrow keys through only while this element has focus.
    if (document.activeElement === document.body) element.focus();
    return () => newRenderer.destroy();
  }, [reducedMotion, graphicsResetCount]);

  useImperativeHandle(ref, () => renderer, [renderer]);
  useLayoutEffect(() => renderer?.setScene(scene), [renderer, scene]);
  useSignal<readonly GameEvent[]>(events, (batch) => renderer?.animateEvents(batch));

  return <div ref={host} className="stage" role="application" aria-label={label} tabIndex={0} />;
}
