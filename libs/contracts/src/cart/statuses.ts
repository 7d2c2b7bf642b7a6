/** With an agent, and not yet sold. */
export const waitingStatuses = ['submitted', 'validated'] as const;
export const soldStatuses = ['sold', 'delivered', 'received', 'voided'] as const;
export const binStatuses = ['open', ...waitingStatuses, ...soldStatuses] as const;

export type WaitingStatus = (typeof waitingStatuses)[number];
export type SoldStatus = (typeof soldStatuses)[number];
export type BinStatus = (typeof binStatuses)[number];

/** `edit` is the seller's adding, changing or removing a line; `amend` is the agent's. */
export type BinAction =
  | 'edit'
  | 'submit'
  | 'arrange'
  | 'amend'
  | 'validate'
  | 'offerCash'
  | 'withdraw'
  | 'decline'
  | 'return'
  | 'expire'
  | 'sell'
  | 'weighWalkIn'
  | 'sellWalkIn'
  | 'discard'
  | 'deliver'
  | 'receive'
  | 'void';
