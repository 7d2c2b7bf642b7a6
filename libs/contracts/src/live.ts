/** The parts of a person's screens that can go stale while they look at them. */
export const liveTopics = [
  'bin',
  'payment',
  'inbox',
  'chat',
  'agent',
  'profile',
  'catalogue',
  'operator',
] as const;
export type LiveTopic = (typeof liveTopics)[number];

/** Whose screens to refresh: some users by id, all staff, or everyone who is connected. */
export type Audience = readonly string[] | 'staff' | 'everyone';

/** A hint to read again. It carries no data, so losing one delays a screen and harms nothing. */
export type Invalidation = { topic: LiveTopic; audience: Audience };
