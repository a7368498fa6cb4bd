import { syncEntries } from "./schema-sync";
import type { RoomInfo } from "./snapshot";
import {
  CONFIG_FIELDS,
  MOD_FIELDS,
  ModState,
  PERSON_FIELDS,
  PersonState,
  ROOM_FIELDS,
  type RoomState,
  SEAT_FIELDS,
  SeatInfoState,
} from "./state";

export function writeRoomInfo(state: RoomState, roomInfo: RoomInfo): void {
  const { choices, mods, seats, people } = roomInfo;
  ROOM_FIELDS.write(state, roomInfo);
  CONFIG_FIELDS.write(state, choices);
  state.takesMods = mods !== undefined;
  syncEntries(
    state.seats,
    SeatInfoState,
    SEAT_FIELDS,
    seats.map((seat, order) => [seat.id, { ...seat, order }]),
  );
  syncEntries(state.mods, ModState, MOD_FIELDS, mods?.map((mod) => [mod.id, mod]) ?? []);
  syncEntries(
    state.people,
    PersonState,
    PERSON_FIELDS,
    people.map((person) => [person.id, person]),
  );
}
