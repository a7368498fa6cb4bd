import type { ModLogLine } from "@peaches/protocol";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useSignal } from "../../ui/use-store";
import { useRoom } from "../../room/room-context";

const MAX_LINE_COUNT = 200;

/** The console output of this person's classes in the room. Hidden until the first line. */
export function ClassConsole(): ReactElement | undefined {
  const { connection } = useRoom();
  const [lines, setLines] = useState<readonly ModLogLine[]>([]);
  const [isOpen, setIsOpen] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  useSignal(connection.messages.modLog, (newLines) => {
    for (const logLine of newLines) console.log("%s: %s", formatSource(logLine), logLine.text);
    setLines((previousLines) => [...previousLines, ...newLines].slice(-MAX_LINE_COUNT));
  });
  useEffect(() => void list.current?.scrollTo({ top: list.current.scrollHeight }), [lines, isOpen]);
  if (lines.length === 0) return undefined;
  return (
    <details className="card class-console" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>Console</summary>
      {isOpen && (
        <ol ref={list} translate="no" tabIndex={0} aria-label="What your classes logged">
          {lines.map((logLine, index) => (
            <li key={index}>
              <small>{formatSource(logLine)}</small> {logLine.text}
            </li>
          ))}
        </ol>
      )}
    </details>
  );
}

function formatSource({ file, line }: ModLogLine): string {
  return `${file}, line ${line}`;
}
