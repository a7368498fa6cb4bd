import {
  Fragment,
  type ReactElement,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useRef,
  useState,
} from "react";
import sections, { type ReferenceEntry, type ReferenceItem } from "virtual:reference";
import { IconButton } from "../../ui/Button";
import { searchReference } from "./search-reference";
import { useTouchScreen } from "../../ui/use-media-query";
import "./ReferencePanel.css";

interface ReferencePanelProps {
  readonly isOpen: boolean;
  /** Each new object clears the search, and opens the entry that it names. */
  readonly target?: { readonly name: string };
  onClose(): void;
}

/** The library's generated reference, with a search field. */
export default function ReferencePanel({ isOpen, target, onClose }: ReferencePanelProps): ReactElement {
  const [inputText, setInputText] = useState("");
  const [shownTarget, setShownTarget] = useState(target);
  if (target !== shownTarget) {
    setShownTarget(target);
    setInputText("");
  }
  const query = useDeferredValue(inputText.trim());
  const results = query ? searchReference(sections, query) : sections;
  const panel = useRef<HTMLElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const isTouchScreen = useTouchScreen();
  useEffect(() => {
    // On a touch screen, focusing the input would cover the entries with the keyboard.
    if (isOpen) (isTouchScreen ? panel : input).current?.focus();
  }, [isOpen, isTouchScreen]);
  const revealedTarget = useRef<typeof target>(undefined);
  useEffect(() => {
    if (!target || query || revealedTarget.current === target) return;
    revealedTarget.current = target;
    const details = panel.current?.querySelector<HTMLDetailsElement>(`[data-entry="${target.name}"]`);
    if (!details) return;
    details.open = true;
    details.scrollIntoView({ block: "start" });
  }, [target, query]);

  return (
    <section
      ref={panel}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
      className="workshop-reference card"
      aria-label="Reference"
      data-own-keys
    >
      <div className="row">
        <input
          ref={input}
          role="searchbox"
          aria-label="Search the reference"
          placeholder="Search the reference"
          value={inputText}
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => setInputText(event.target.value)}
        />
        <IconButton icon="close" label="Close the reference" onClick={onClose} />
      </div>
      {/* The key resets the scroll position and the open entries for each query. */}
      <div key={query} className="reference-list" role="group" aria-label="Entries" tabIndex={0}>
        {results.length === 0 && <p role="status">Nothing matches “{query}”.</p>}
        {results.map(({ title, entries }) => (
          <Fragment key={title}>
            <h2>{title}</h2>
            {entries.map((entry) => (
              <EntryDetails key={entry.name} entry={entry} isOpen={query !== ""} />
            ))}
          </Fragment>
        ))}
      </div>
    </section>
  );
}

function EntryDetails({
  entry,
  isOpen,
}: {
  readonly entry: ReferenceEntry;
  readonly isOpen: boolean;
}): ReactElement {
  return (
    <details open={isOpen} data-entry={entry.name}>
      <summary>
        <b translate="no">{entry.name}</b> <span>{renderCodeSpans(entry.description)}</span>
      </summary>
      <Signatures item={entry} />
      {[...new Set(entry.members.map(({ group }) => group))].map((group) => (
        <Fragment key={group ?? ""}>
          {group && <h3>{group}</h3>}
          <dl>
            {entry.members
              .filter((member) => member.group === group)
              .map((member) => (
                <Fragment key={member.name}>
                  <dt>
                    <Signatures item={member} />
                  </dt>
                  <dd>{renderCodeSpans(member.description)}</dd>
                </Fragment>
              ))}
          </dl>
        </Fragment>
      ))}
    </details>
  );
}

/** One line for each overload, with the item's name in bold. */
function Signatures({ item: { name, signatures } }: { readonly item: ReferenceItem }): ReactElement[] {
  return signatures.map((signature) => {
    const start = signature.search(new RegExp(`\\b${name}\\b`));
    return (
      <code key={signature} className="reference-signature" translate="no">
        {signature.slice(0, start)}
        <b>{name}</b>
        {signature.slice(start + name.length)}
      </code>
    );
  });
}

function renderCodeSpans(text: string): ReactNode[] {
  return text.split("`").map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <code key={index} translate="no">
        {part}
      </code>
    ),
  );
}
