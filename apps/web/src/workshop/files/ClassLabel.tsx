import type { Replaceable } from "@peaches/checker/skeletons";
import { BUILT_IN_REGISTRY, CATCHER } from "@peaches/rules";
import type { ReactElement } from "react";
import { LocationPicture, Portrait } from "../../ui/Pictures";

/** The picture and the name of a built-in class. */
export function ClassLabel({ id }: { readonly id: Replaceable }): ReactElement {
  const location = BUILT_IN_REGISTRY.locations.find((kind) => kind.id === id);
  const role = BUILT_IN_REGISTRY.roles.find((item) => item.id === id) ?? { ...CATCHER, name: "Droppy" };
  return (
    <>
      {location ? <LocationPicture kind={id} /> : <Portrait role={role.id} colour={role.colour} />}
      {(location ?? role).name}
    </>
  );
}
