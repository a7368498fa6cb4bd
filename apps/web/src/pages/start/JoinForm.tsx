import { CODE_LENGTH, normalizeRoomCode } from "@peaches/protocol";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { Link, useLocation } from "wouter";
import { getRoomPath } from "../../urls";
import { Button } from "../../ui/Button";

export function JoinForm({ canJoin }: { canJoin(): boolean }): ReactElement {
  const [, navigate] = useLocation();
  const [inputText, setInputText] = useState("");
  const [isInvalid, setInvalid] = useState(false);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    // Accept a whole room link as well as a code.
    const code = normalizeRoomCode(/\/r\/([^/?#%\s]+)/i.exec(inputText)?.[1] ?? inputText);
    if (code.length !== CODE_LENGTH) setInvalid(true);
    else if (canJoin()) navigate(getRoomPath(code));
  }

  return (
    <form className="field start-join" onSubmit={handleSubmit}>
      <label>
        <span>Room code</span>
        <input
          value={inputText}
          placeholder="From a friend"
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          onChange={(event) => {
            setInputText(event.target.value);
            setInvalid(false);
          }}
        />
      </label>
      <Button type="submit">Join</Button>
      {isInvalid && (
        <p className="problem" role="alert">
          A room code has {CODE_LENGTH} letters.
          {normalizeRoomCode(inputText).length === 2 * CODE_LENGTH && (
            <>
              {" "}
              With a card from your teacher, <Link href="/join">join your class</Link>.
            </>
          )}
        </p>
      )}
    </form>
  );
}
