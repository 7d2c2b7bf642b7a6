import type { Logger } from '@tunlo/service-kit/log';
import type { CatalogueCache } from './catalogue/cache.ts';
import type { UserLimit } from './http/user-limit.ts';
import type { LiveHub } from './live/hub.ts';
import type { Clients } from './services.ts';
import type { BffSettings } from './settings.ts';
import type { Revocations } from './sign-in/revocations.ts';
import type { SignIns } from './sign-in/sign-ins.ts';

/** What one BFF process holds, for its tRPC and its plain HTTP routes alike. None of it is durable. */
export type Edge = {
  settings: BffSettings;
  log: Logger;
  clients: Clients;
  signIns: SignIns;
  limitUser: UserLimit;
  revocations: Revocations;
  live: LiveHub;
  catalogue: CatalogueCache;
};
