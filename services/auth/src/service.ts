import { authApi } from '@tunlo/contracts/auth/api';
import { defineService, type Kit, type Wiring } from '@tunlo/service-kit/kit';
import { openCounters } from '@tunlo/service-kit/store/counters';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { onOperatorActed } from './consumers/on-operator-acted.ts';
import type { Context } from './context.ts';
import { createPasswords } from './passwords.ts';
import { handlers } from './router.ts';
import { type AuthSettings, authSettings } from './settings.ts';
import { openAudit } from './store/audit.ts';
import { openChallenges } from './store/challenges.ts';
import { openSignIns } from './store/sign-ins.ts';
import { openUsers } from './store/users.ts';
import { createThrottle } from './throttle.ts';

function wire({ settings, db, clock, sealer, transact }: Kit<AuthSettings>): Wiring<typeof authApi> {
  const context: Context = {
    clock,
    sealer,
    transact,
    users: openUsers(db),
    signIns: openSignIns(db),
    challenges: openChallenges(db),
    audit: openAudit(db),
    passwords: createPasswords(),
    throttle: createThrottle(openCounters(db), clock, sealer, settings.ADDRESS_LIMIT_PER_HOUR),
    signToken: createTokenSigner(settings.JWT_PRIVATE_KEY),
  };
  return { handlers: handlers(context), consumers: [onOperatorActed(context)] };
}

export const authService = defineService({ name: 'auth', api: authApi, settings: authSettings, wire });
