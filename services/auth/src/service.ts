import { authApi } from '@tunlo/contracts/auth/api';
import { StaffChanged, UserChanged, UserErased } from '@tunlo/contracts/auth/events';
import { domainEvent } from '@tunlo/contracts/event';
import { mapPage } from '@tunlo/contracts/page';
import { defineService, type Kit, type Wiring } from '@tunlo/service-kit/kit';
import { openThrottle } from '@tunlo/service-kit/throttle';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { announceStatesJob, askToAnnounceStates } from './commands/announce-states.ts';
import { endIdleSignIns } from './commands/idle.ts';
import { recordStaffJob } from './commands/record-appointment.ts';
import { onAgentChanged } from './consumers/on-agent-changed.ts';
import { onOperatorActed } from './consumers/on-operator-acted.ts';
import type { Context } from './context.ts';
import { snapshotOf } from './domain/user.ts';
import { createGuard } from './guard.ts';
import { createPasswords } from './passwords.ts';
import { handlers } from './router.ts';
import { type AuthSettings, authSettings } from './settings.ts';
import { openAppointments } from './store/appointments.ts';
import { openAudit } from './store/audit.ts';
import { openChallenges } from './store/challenges.ts';
import { openDevices } from './store/devices.ts';
import { openIdempotencyKeys } from './store/idempotency-keys.ts';
import { openSignIns } from './store/sign-ins.ts';
import { openUsers } from './store/users.ts';

function wire({
  settings,
  db,
  clock,
  log,
  sealer,
  transact,
  erased,
}: Kit<AuthSettings>): Wiring<typeof authApi> {
  const context: Context = {
    settings,
    clock,
    log,
    sealer,
    transact,
    users: openUsers(db),
    signIns: openSignIns(db),
    devices: openDevices({ db, sealer }),
    challenges: openChallenges(db),
    audit: openAudit(db),
    idempotencyKeys: openIdempotencyKeys({ db, sealer }),
    appointments: openAppointments(db),
    passwords: createPasswords(),
    guard: createGuard(openThrottle({ db, clock, sealer }), settings.ADDRESS_LIMIT_PER_HOUR),
    signToken: createTokenSigner(settings.JWT_PRIVATE_KEY),
  };
  return {
    handlers: handlers(context),
    consumers: [onOperatorActed(context), onAgentChanged(context)],
    jobs: [endIdleSignIns(context), recordStaffJob(context), announceStatesJob(context, db)],
    state: [
      async (request) =>
        mapPage(await context.appointments.page(request), (appointment) =>
          domainEvent(StaffChanged, { appointment }),
        ),
      async (request) => mapPage(await erased(request), (userId) => domainEvent(UserErased, { userId })),
      async (request) =>
        mapPage(await context.users.search({ ...request, terms: [], staffOnly: false }), (user) =>
          domainEvent(UserChanged, { user: snapshotOf(user) }),
        ),
    ],
  };
}

export const authService = defineService({
  name: 'auth',
  api: authApi,
  settings: authSettings,
  migrations: [askToAnnounceStates],
  wire,
});
