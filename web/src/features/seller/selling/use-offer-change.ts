import type { TimelineEntry } from '@tunlo/contracts/cart/bin';
import { changesSince } from '@tunlo/contracts/cart/timeline';
import type { BinView } from '@tunlo/contracts/cart/views';
import { useEffect, useState } from 'react';

/** Long enough that a tap meant for the old total cannot land on the new one. */
const PAUSE_MS = 2000;

export interface OfferChange {
  fromKobo: number;
  entries: TimelineEntry[];
  justNow: boolean;
}

/** What has happened to a bin since the seller first saw it ready to sell, if anything has. */
export function useOfferChange(bin: BinView): OfferChange | undefined {
  const [firstOffer, setFirstOffer] = useState<BinView>();
  const [restedRevision, setRestedRevision] = useState(bin.revision);
  if (!firstOffer && bin.status === 'validated') setFirstOffer(bin);

  useEffect(() => {
    const timer = setTimeout(() => setRestedRevision(bin.revision), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [bin.revision]);

  if (!firstOffer || firstOffer.revision === bin.revision) return undefined;
  return {
    fromKobo: firstOffer.totalKobo,
    entries: changesSince(bin.timeline, firstOffer.revision),
    justNow: restedRevision !== bin.revision,
  };
}
