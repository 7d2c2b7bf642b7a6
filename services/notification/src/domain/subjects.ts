import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { Instant } from '@tunlo/units/time';

/** What a message is about, as it then stood. A higher version of the same subject outdates the message. */
export type Subject = { id: string; version: number };

export const subjects = {
  /** Who has a bin, and what it waits for. */
  bin: (binId: string, version: number): Subject => ({ id: `bin:${binId}`, version }),
  sale: (binId: string, standing: 'made' | 'voided'): Subject => ({
    id: `sale:${binId}`,
    version: standing === 'made' ? 0 : 1,
  }),
  load: (loadId: string, revision: number): Subject => ({ id: `load:${loadId}`, version: revision }),
  due: ({ id, version }: Subject): Subject => ({ id: `due:${id}`, version }),
  walkInDue: ({ id, version }: Subject, isPaid: boolean): Subject => ({
    id: `${isPaid ? 'paid' : 'unpaid'}:${id}`,
    version,
  }),
  /** Whether an agent may buy. */
  standing: ({ id, version }: Subject): Subject => ({ id: `standing:${id}`, version }),
  // The rest have no version of their own, so the time of the event serves.
  code: (userId: string, purpose: string, at: Instant): Subject => ({
    id: `code:${userId}:${purpose}`,
    version: Date.parse(at),
  }),
  offer: (binId: string, at: Instant): Subject => ({ id: `offer:${binId}`, version: Date.parse(at) }),
  channel: (channel: Channel, at: Instant): Subject => ({
    id: `channel:${channel}`,
    version: Date.parse(at),
  }),
};
