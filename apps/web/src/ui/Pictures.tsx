import type { Colour, Description } from "@peaches/rules";
import { type ReactElement, use, useMemo } from "react";
import { createBadgedCharacterSvg, createSignpostSvg, getModSvg } from "../art/mod-art";
import { createCharacterSvg, hasCharacterSvg } from "../art/characters";
import { createPeachSvg } from "../art/peach";
import { getLocationSvg } from "../art/locations";
import { toSvgDataUrl } from "../art/svg";
import { RolesContext } from "./roles-context";

const PEACH_URL = toSvgDataUrl(createPeachSvg());

export function Portrait({ role, colour }: { readonly role: string; readonly colour: Colour }): ReactElement {
  const roleDescription = use(RolesContext).find(({ id }) => id === role);
  const customRole = hasCharacterSvg(role) ? undefined : roleDescription;
  const customSvg = getModSvg(roleDescription, colour);
  const url = useMemo(
    () =>
      toSvgDataUrl(
        customSvg ??
          (customRole ? createBadgedCharacterSvg(customRole, colour) : createCharacterSvg(role, colour)),
      ),
    [customSvg, role, customRole, colour],
  );
  return <img className="portrait" src={url} alt="" draggable={false} />;
}

export function LocationPicture({ kind }: { readonly kind: string }): ReactElement | undefined {
  const url = useMemo(() => {
    const svg = getLocationSvg(kind);
    return svg && toSvgDataUrl(svg);
  }, [kind]);
  return url ? <img className="portrait" data-kind={kind} src={url} alt="" draggable={false} /> : undefined;
}

export function Signpost({ kind }: { readonly kind: Description }): ReactElement {
  return (
    <img
      className="portrait"
      src={toSvgDataUrl(getModSvg(kind) ?? createSignpostSvg(kind))}
      alt=""
      draggable={false}
    />
  );
}

export function PeachPicture({ label = "" }: { readonly label?: string }): ReactElement {
  return <img className="peach" src={PEACH_URL} alt={label} draggable={false} />;
}
