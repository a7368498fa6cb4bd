import { BUILT_IN_REGISTRY, FULL_HEALTH, Helper } from "@peaches/rules";
import { SCENARIO_LIMITS } from "@peaches/scenario";
import type { ReactElement } from "react";
import { Button, IconButton } from "../../ui/Button";
import { Portrait } from "../../ui/Pictures";
import { addPlayer, canAddPlayer } from "./map-edits";
import { NumberField } from "./Fields";
import type { DraftState } from "./use-draft";

interface PlayersPanelProps {
  readonly draft: DraftState;
  /** Index of the player that a click on the map moves. */
  readonly selectedIndex: number | undefined;
  onSelect(index: number | undefined): void;
}

export function PlayersPanel({ draft, selectedIndex, onSelect }: PlayersPanelProps): ReactElement {
  const { world } = draft.file.scenario;
  const setPlayerField = (index: number, key: string, value: unknown): void =>
    draft.change(() => [[["players", index, key], value]]);

  function handleAdd(role: string): void {
    draft.change(() => addPlayer(world, role));
    onSelect(role === Helper.role.id ? undefined : world.players.length);
  }

  function handleRemove(index: number): void {
    draft.change(() => [[["players", index], undefined]]);
    onSelect(undefined);
  }

  return (
    <section className="card stack" aria-label="Players">
      <h2>Players</h2>
      {world.players.length === 0 && <small>With none here, a room’s usual seats play it.</small>}
      <ul className="editor-players">
        {world.players.map(({ id, name, role, colour, health = FULL_HEALTH, peaches = [] }, index) => (
          <li key={id} aria-label={name}>
            <Button
              className="small"
              aria-pressed={selectedIndex === index}
              disabled={role === Helper.role.id}
              title={role === Helper.role.id ? "A Helper starts at Home" : "Choose, then press a cell"}
              aria-label={`Place ${name}`}
              onClick={() => onSelect(index)}
            >
              <Portrait role={role} colour={colour} /> <bdi>{name}</bdi>
            </Button>
            {role !== Helper.role.id && (
              <>
                <NumberField
                  label="Health"
                  value={health}
                  min={1}
                  max={SCENARIO_LIMITS.number}
                  onChange={(value) => setPlayerField(index, "health", value)}
                />
                <NumberField
                  label="Peaches"
                  value={peaches.length}
                  min={0}
                  max={SCENARIO_LIMITS.peaches}
                  onChange={(value) => setPlayerField(index, "peaches", value)}
                />
              </>
            )}
            <IconButton
              ignoresDoubleClick
              className="small"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => handleRemove(index)}
            />
          </li>
        ))}
      </ul>
      <div className="row" role="group" aria-label="Add a player">
        {BUILT_IN_REGISTRY.roles.map(({ id, name }) => (
          <Button
            key={id}
            className="small"
            icon="plus"
            aria-label={`Add a ${name}`}
            disabled={!canAddPlayer(world, id)}
            onClick={() => handleAdd(id)}
          >
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}
