import type { ReactElement } from "react";
import { getRoomPath, resolveUrl, ROOT_URL } from "../../urls";
import { QRCodeSVG } from "qrcode.react";
import { INK } from "../../art/palette";
import { createPersistentStore, isString } from "../../storage/create-store";
import { CopyButton } from "../../ui/CopyButton";
import { Icon } from "../../ui/Icon";
import { useStore } from "../../ui/use-store";
import { isPrivateHost, parsePublicAddress } from "../public-address";
import { useRoom } from "../room-context";
import { useShareAddress } from "../use-share-address";
import { ValidatedField } from "../../ui/ValidatedField";

interface TunnelGuideProps {
  readonly address: string;
  /** The validation error of `address`. */
  readonly error: string | undefined;
  onChange(address: string): void;
}

/** Instructions for getting a public address, and an input for it. Shown to a host on a private address. */
function TunnelGuide({ address, error, onChange }: TunnelGuideProps): ReactElement {
  return (
    <details
      className="tunnel-guide"
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "center" })
      }
    >
      <summary>A friend in another town?</summary>
      <div className="stack">
        <p>
          They need a public address. Install Cloudflare’s <b translate="no">cloudflared</b>, run this, and
          paste the address that it prints:
        </p>
        <code translate="no">cloudflared tunnel --url {ROOT_URL.origin}</code>
        <ValidatedField
          label="Public address"
          errorMessage={error}
          value={address}
          placeholder="https://…"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
        />
        <small>
          Anyone with that address can open this server. For a lasting one, see{" "}
          <span translate="no">docs/hosting.md</span>.
        </small>
      </div>
    </details>
  );
}

const IS_PRIVATE = isPrivateHost(ROOT_URL.hostname);

/** In sessionStorage, because a tunnel gets a new address at each start. */
const publicAddress = createPersistentStore("publicAddress", "", isString, "sessionStorage");

export function Invite(): ReactElement {
  const { connection, isHost } = useRoom();
  const { code } = connection;
  const { rootUrl, scope } = useShareAddress();
  const address = useStore(publicAddress);
  const { rootUrl: publicUrl, error } = parsePublicAddress(address);
  const link = resolveUrl(getRoomPath(code), publicUrl ?? rootUrl);
  return (
    <section className="invite" aria-label="Invite friends">
      <div className="stack">
        <h2>
          Room{" "}
          <span className="room-code" translate="no">
            {code}
          </span>
        </h2>
        <input readOnly value={link} aria-label="Invite link" onFocus={(event) => event.target.select()} />
        <CopyButton tone="leaf" text={link}>
          Copy link
        </CopyButton>
      </div>
      <QRCodeSVG value={link} fgColor={INK} marginSize={2} title="QR code of the invite link" />
      {!publicUrl && scope === "computer" && (
        <small>
          <Icon name="bulb" /> This link works only on this computer. To share it on your network, start the
          server with <code translate="no">--host 0.0.0.0</code>.
        </small>
      )}
      {!publicUrl && scope === "network" && (
        <small>
          <Icon name="bulb" /> This link works only on your network.
        </small>
      )}
      {IS_PRIVATE && (isHost || address) && (
        <TunnelGuide address={address} error={error} onChange={(text) => publicAddress.set(text)} />
      )}
    </section>
  );
}
