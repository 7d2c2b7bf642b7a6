import { type Side, sides } from '@tunlo/contracts/cart/disputes';
import type { DisputeChanged } from '@tunlo/contracts/cart/events';
import type { DataOf } from '@tunlo/contracts/event';
import { type Instant, lagosDay } from '@tunlo/units/time';
import { advice, headline, links, type News } from './news.ts';

export type DisputeChange = DataOf<typeof DisputeChanged>;

type Told = Omit<News, 'userId' | 'link'>;

function toldTo(side: Side, { dispute, sale, step }: DisputeChange, at: Instant): Told | null {
  const { id, status, openedBy, sellerId } = dispute;
  const { number } = sale;
  if (!step || step.by === side) return null;
  switch (step.name) {
    case 'opened':
      return {
        key: `disputed:${id}`,
        // An agent's dispute is mostly with Tunlo, and asks nothing of the seller.
        topic: side === 'agent' ? 'action' : 'progress',
        message: headline('disputed', { number }),
        detail: advice('giveYourSide'),
        causedBy: openedBy === 'seller' ? (sellerId ?? undefined) : undefined,
      };
    case 'written':
      // Once a day for each author, however much they write.
      return {
        key: `disputeNote:${id}:${step.by}:${lagosDay(at)}`,
        topic: 'progress',
        message: headline('disputeNote', { number }),
        detail: null,
      };
    case 'decided':
      return {
        key: `disputeDecided:${id}`,
        topic: side === openedBy || side === 'agent' ? 'action' : 'progress',
        message: headline(status === 'upheld' ? 'disputeUpheld' : 'disputeRejected', { number }),
        detail: advice('readDecision'),
      };
    case 'proposed':
    case 'reopened':
      return null;
  }
}

export function disputeNews(change: DisputeChange, at: Instant): News[] {
  const { dispute, sale } = change;
  return sides.flatMap((side: Side) => {
    const userId = side === 'seller' ? dispute.sellerId : sale.agentId;
    const told = toldTo(side, change, at);
    return userId && told ? { ...told, userId, link: links.problems(sale.binId) } : [];
  });
}
