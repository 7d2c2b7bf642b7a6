import type { Instant } from '@tunlo/units/time';

/** The settings that a service may show to an operator. None of them holds a secret. */
export const reportedSettings = [
  'ADDRESS_LIMIT_PER_HOUR',
  'NATS_REPLICAS',
  'PAYSTACK_URL',
  'PUBLIC_URL',
  'REFUSE_COMMON_PASSWORDS',
  'STAFF_DAILY_LIMIT_NAIRA',
  'STAFF_IDLE_MINUTES',
  'STAFF_SECOND_FACTOR',
  'TERMII_URL',
  'UNIQUE_IDENTITY_NUMBERS',
  'UNVERIFIED_AGENT_LIMIT_NAIRA',
  'WALK_IN_NO_CODE_DAILY_NAIRA',
] as const;
export type ReportedSetting = (typeof reportedSettings)[number];

/** How a running service is set up, for `tunlo doctor` to judge. */
export type SetUp = {
  now: Instant;
  /** As they were read, so an amount is in kobo. One that is unset is left out. */
  settings: Partial<Record<ReportedSetting, string>>;
  /** The same in services that share their keys. Null in one that keeps no secrets. */
  keysDigest: string | null;
  mongodb: { hasLogin: boolean; weakensWrites: boolean };
  nats: { hasLogin: boolean; isConnected: boolean };
};
