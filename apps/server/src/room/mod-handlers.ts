import type { ValidatedMessage } from "@peaches/protocol";
import { type Attempt, type ClassRegistry, refuse } from "@peaches/rules";
import { MODS_DISABLED } from "../limits/mod-room-limiter";
import { decodeOffer } from "../mods/room-mod";
import type { Person } from "../people/person";
import { adaptSetupToMods } from "./game-setup";
import type { RoomController } from "./room-controller";

const NO_SUCH_MOD = refuse("noSuchMod", "That class has been replaced or withdrawn.");
const NOT_OWNER = refuse("notHost", "Only the host and its owner can do that with a class.");
const NOT_IN_LOBBY = refuse("alreadyPlaying", "Classes can be changed only in the lobby.");

export async function offerMod(
  room: RoomController,
  person: Person,
  offer: ValidatedMessage<"mod">,
): Promise<Attempt> {
  const { name } = offer;
  const { mods, people } = room;
  if (!mods.info) return MODS_DISABLED;
  if (!canChangeMods(room, person, mods.findByName(person, name)?.accepted)) return NOT_IN_LOBBY;
  const decoded = decodeOffer(offer);
  if (decoded.problem !== undefined) return refuse("badMod", decoded.problem);
  return applyModChange(room, () => mods.offer(person, name, decoded.files, people.host === person));
}

export async function acceptMod(
  room: RoomController,
  person: Person,
  { id, accepted }: ValidatedMessage<"acceptMod">,
): Promise<Attempt> {
  const mod = room.mods.findById(id);
  if (!mod) return NO_SUCH_MOD;
  if (!canChangeMods(room, person, true)) return NOT_IN_LOBBY;
  if (mod.accepted === accepted) return undefined;
  return applyModChange(room, () => (accepted ? room.mods.accept(mod) : room.mods.unaccept(mod)));
}

export async function withdrawMod(
  room: RoomController,
  person: Person,
  { id }: ValidatedMessage<"withdrawMod">,
): Promise<Attempt> {
  const mod = room.mods.findById(id);
  if (!mod) return NO_SUCH_MOD;
  if (mod.owner !== person.id && room.people.host !== person) return NOT_OWNER;
  if (!canChangeMods(room, person, mod.accepted)) return NOT_IN_LOBBY;
  return applyModChange(room, () => room.mods.withdraw(mod));
}

export function readMod(room: RoomController, person: Person, { id }: ValidatedMessage<"readMod">): Attempt {
  const mod = room.mods.findById(id);
  if (!mod) return NO_SUCH_MOD;
  if (mod.owner !== person.id && !room.isHost(person)) return NOT_OWNER;
  room.dependencies.send(person, "modText", {
    id,
    name: mod.name,
    text: mod.text,
    ...(mod.imports && { imports: mod.imports }),
  });
  return undefined;
}

/** A change to the accepted mods returns the room to the lobby, which only the host may do after a game. */
function canChangeMods(
  { phase, people, mods }: RoomController,
  person: Person,
  affectsAccepted = false,
): boolean {
  if (phase === "lobby") return true;
  const isOver = phase === "ended" || mods.error !== undefined;
  return isOver && (people.host === person || !affectsAccepted);
}

async function applyModChange(room: RoomController, change: () => Promise<Attempt>): Promise<Attempt> {
  const before = room.registry;
  const refusal = await change();
  if (room.registry !== before) handleClassesChanged(room, before);
  return refusal;
}

function handleClassesChanged(room: RoomController, before: ClassRegistry): void {
  const name = room.scenarios.peaches?.file.name;
  adaptSetupToMods(room, before);
  const { host } = room.people;
  if (name === undefined || room.scenarios.peaches || !host) return;
  const message = `${name} needs a class that the room does not have just now. The room will use it again once that class is accepted.`;
  room.dependencies.send(host, "refused", { code: "noSuchMod", message });
}
