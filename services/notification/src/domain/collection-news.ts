import {
  type CollectionMove,
  hoursOf,
  otherSide,
  type Side,
  type Slot,
} from '@tunlo/contracts/cart/collection';
import type { BinSnapshot, CollectionChanged } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { headline, links, type News } from './news.ts';

const HEADLINES: Record<CollectionMove, string> = {
  offered: 'collectionOffered',
  accepted: 'collectionAccepted',
  missed: 'collectionMissed',
  cancelled: 'collectionCancelled',
};

function toSide(side: Side, bin: BinSnapshot, news: Pick<News, 'key' | 'topic' | 'message'>): News[] {
  if (side === 'agent') return [{ ...news, detail: null, userId: bin.agentId, link: links.validate(bin.id) }];
  if (bin.seller.kind !== 'user') return [];
  return [{ ...news, detail: null, userId: bin.seller.id, link: links.sale(bin.id) }];
}

/** In place of the news of a submission, which would send the seller to the agent. */
export function requestedNews(bin: BinSnapshot, slot: Slot): News[] {
  const { weightGrams } = bin;
  const key = `submitted:${bin.submissionId}`;
  const asked = headline('collectionRequested', { weightGrams, ...hoursOf(slot) });
  return [
    ...toSide('agent', bin, { key, topic: 'action', message: asked }),
    ...toSide('seller', bin, { key, topic: 'progress', message: headline('binSent', { weightGrams }) }),
  ];
}

/** Each move changes whether someone should travel or wait in, so each is worth an SMS to the other side. */
export function arrangedNews({ bin, slot, status, by }: DataOf<typeof CollectionChanged>): News[] {
  return toSide(otherSide(by), bin, {
    key: `collection:${bin.submissionId}:${bin.version}`,
    topic: 'action',
    message: headline(HEADLINES[status], hoursOf(slot)),
  });
}
