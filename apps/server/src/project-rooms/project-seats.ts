import type { ProjectRoomInfo } from "@peaches/protocol";
import { createDefaultLineUp, createSeatPlans, MAX_SEATS } from "@peaches/rules";
import type { RoomController } from "../room/room-controller";
import type { SourceMember } from "../storage/projects/play-store";
import { getRosterIdentity } from "./tickets";

/**
 * Extends the default line-up to one seat for each of `members`, and names that seat after them. Each sits in it,
 * unless they are in `earlierMembers` and had left it to its `play()`.
 */
export function arrangeSeats(
  room: RoomController,
  members: readonly SourceMember[],
  earlierMembers: ProjectRoomInfo["members"],
): ProjectRoomInfo["members"] {
  const { registry, people, seating } = room;
  const lineUp = { ...createDefaultLineUp(registry) };
  for (const { id, maxSeats = MAX_SEATS } of registry.roles) {
    const seatCount = lineUp[id] ?? 0;
    const memberCount = members.filter(({ playerClass }) => playerClass === id).length;
    const freeCount = MAX_SEATS - createSeatPlans(lineUp).length;
    lineUp[id] = Math.max(seatCount, Math.min(memberCount, maxSeats, seatCount + freeCount));
  }
  const seats = createSeatPlans(lineUp);
  const freeSeats = new Set(seats);
  const assignments = members.map((member) => {
    const identity = getRosterIdentity(member);
    const person = people.findOrRegister(identity);
    const seat = [...freeSeats].find(({ role }) => role === member.playerClass);
    if (seat) freeSeats.delete(seat);
    const usesPlay =
      !seating.getSeat(person) &&
      earlierMembers.some((earlier) => earlier.person === person.id && earlier.seat);
    return { person, name: identity.name, role: member.playerClass, seat: seat?.id, usesPlay };
  });

  for (const person of people.all) seating.stand(person);
  room.config = { ...room.config, lineUp };
  seating.rearrange(
    room.config.mode,
    seats.map((plan) => ({
      ...plan,
      name: assignments.find(({ seat }) => seat === plan.id)?.name ?? plan.name,
    })),
  );
  for (const { person, seat, usesPlay } of assignments) if (seat && !usesPlay) seating.sit(person, { seat });
  return assignments.map(({ person, name, role, seat }) => ({ person: person.id, name, role, seat }));
}
