import { CODE_LENGTH, normalizeRoomCode } from "@peaches/protocol";
import { type Credentials, PROJECT_PATHS } from "@peaches/protocol/projects";
import { type ReactElement, type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { requestJson } from "../../projects/api";
import { switchStudent } from "../../projects/known-links";
import { Button } from "../../ui/Button";
import { PageHeader } from "../../ui/PageHeader";
import { Switch } from "../../ui/Switch";
import { useAction } from "../../ui/use-action";
import { ValidatedField } from "../../ui/ValidatedField";
import "./JoinPage.css";

const SHORT_CODE_LENGTH = 2 * CODE_LENGTH;

/** Always asks for a code, since the previous user of this computer may be another student. */
export default function JoinPage(): ReactElement {
  const [, navigate] = useLocation();
  const [inputText, setInputText] = useState("");
  const [isOwnComputer, setOwnComputer] = useState(false);
  const { isPending, errorMessage, runTask, clearError } = useAction();

  async function redeemCode(): Promise<void> {
    const code = normalizeRoomCode(inputText);
    // Checked here, because every wrong code counts towards a limit that the whole school shares.
    if (code.length === CODE_LENGTH)
      throw new Error(
        `A card’s code has ${SHORT_CODE_LENGTH} letters. A room’s code goes on the start page.`,
      );
    if (code.length !== SHORT_CODE_LENGTH)
      throw new Error(`A card’s code has ${SHORT_CODE_LENGTH} letters. You typed ${code.length}.`);
    const link = await requestJson<Credentials>("/api/projects/codes", { method: "POST", body: { code } });
    switchStudent(link, { isTemporary: !isOwnComputer });
    navigate(PROJECT_PATHS.getProject(link.id));
  }

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    runTask(redeemCode);
  }

  return (
    <main className="page meadow join-page">
      <PageHeader title="Join your class" />
      <form className="card stack" onSubmit={handleSubmit}>
        <p>Type the code from the card that your teacher gave you.</p>
        <ValidatedField
          label="Your code"
          errorMessage={errorMessage}
          value={inputText}
          autoFocus
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) => {
            setInputText(target.value);
            clearError();
          }}
        />
        <Switch checked={isOwnComputer} onChange={setOwnComputer}>
          Remember me: nobody else uses this computer
        </Switch>
        <Button type="submit" tone="leaf" aria-disabled={isPending}>
          Open my project
        </Button>
        <small>
          {isOwnComputer
            ? "Anyone who uses this browser can open your project."
            : "Close the tab when you finish. Your saved work stays on the server, and your code opens it again."}
        </small>
      </form>
    </main>
  );
}
