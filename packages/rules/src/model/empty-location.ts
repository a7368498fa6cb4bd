import type { LocationKind } from "../identity";
import { EMPTY_KIND } from "./descriptions";
import { Location } from "./location";

/** Open ground, which does nothing to those who enter it. */
export class EmptyLocation extends Location {
  /** The id, name and map letter of open ground. */
  static readonly kind: LocationKind = EMPTY_KIND;
}
