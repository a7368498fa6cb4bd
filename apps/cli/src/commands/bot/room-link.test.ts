import { expect, it } from "vitest";
import { parseRoomLink } from "./room-link";

it.each([
  ["http://localhost:2567/r/BCFHJ", "http://localhost:2567"],
  [" HTTPS://Example.org/Games/peaches/R/bcfhj/?from=chat#top ", "https://example.org/Games/peaches"],
  ["localhost:2567/r/bcFHJ", "http://localhost:2567"],
  ["http://[::1]:8080/r/r/BCFHJ", "http://[::1]:8080/r"],
])("parses %s", (link, server) => {
  expect(parseRoomLink(link)).toEqual({ server, code: "BCFHJ" });
});

it.each(["", "BCFHJ", "http://localhost:2567", "http://localhost/r/", "ftp://localhost/r/BCFHJ", "http://"])(
  "rejects %j",
  (link) => expect(() => parseRoomLink(link)).toThrow("It must be a room's whole link"),
);
