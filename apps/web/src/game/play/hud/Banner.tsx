import { type CSSProperties, type ReactElement, useEffect, useState } from "react";
import { useRoom } from "../../../room/room-context";
import { Icon } from "../../../ui/Icon";
import { PeachPicture } from "../../../ui/Pictures";
import { useExpiringList } from "../../../ui/use-expiring-list";
import { useSignal } from "../../../ui/use-store";
import { type BannerContent, chooseBanner, type PlayerPerspective } from "../banners";
import { useCard } from "../layout/Card";

const BANNER_MS = 2600;
/** A banner waits behind more urgent cards, and is discarded this long after its event. */
const MAX_BANNER_AGE_MS = 7000;
const BURST_PEACH_COUNT = 14;

function PeachBurst(): ReactElement {
  return (
    <div className="banner-burst">
      {Array.from({ length: BURST_PEACH_COUNT }, (_, index) => (
        <span key={index} style={{ "--angle": `${index / BURST_PEACH_COUNT}turn` } as CSSProperties}>
          <PeachPicture />
        </span>
      ))}
    </div>
  );
}

export function Banner({ perspective }: { readonly perspective: PlayerPerspective }): ReactElement {
  const [banners, showBanner] = useExpiringList<BannerContent>(MAX_BANNER_AGE_MS);
  useSignal(useRoom().connection.feed.events, (events) => {
    const banner = chooseBanner(events, perspective);
    if (banner) showBanner(banner);
  });
  const banner = banners.at(-1);
  const [finishedId, setFinishedId] = useState<number>();
  const isVisible = useCard("banner", banner !== undefined && banner.id !== finishedId);
  useEffect(() => {
    if (!isVisible) return;
    const timer = setTimeout(() => setFinishedId(banner?.id), BANNER_MS);
    return () => clearTimeout(timer);
  }, [isVisible, banner?.id]);
  return (
    <div className="banner-slot" role="alert">
      {isVisible && banner?.isAchievement && <PeachBurst key={`burst-${banner.id}`} />}
      {isVisible && banner && (
        <div key={banner.id} className="banner card" data-tone={banner.tone}>
          <Icon name={banner.icon} />
          <p dir="ltr">
            <b>{banner.title}</b> {banner.detail}
          </p>
        </div>
      )}
    </div>
  );
}
