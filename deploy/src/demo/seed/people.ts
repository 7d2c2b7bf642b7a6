import type { Profile } from '@tunlo/contracts/auth/views';
import type { Caller } from '@tunlo/contracts/caller';
import { demoPassword } from '@tunlo/contracts/demo';
import { lgasOf } from '@tunlo/nigeria/places';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { type Agent, agents, operator, type Person, secondOperator, sellers } from './cast.ts';
import type { SeedServices } from './services.ts';

const LEAST_COLLECTED_GRAMS = 20_000;
const BANKS = ['GTBank', 'Access Bank', 'First Bank', 'Zenith Bank'];

/** Sellers and agents by username. */
export type People = Map<string, Caller>;

function callerOf({ id, staff }: Profile): Caller {
  return { userId: id, signInId: 'seed', staff };
}

/** A phone, account or identity number that is plainly a sample, and no one else's in the cast. */
function sampleNumber(start: string, digits: number, who: Person): string {
  const place = [operator, ...sellers, ...agents, secondOperator].indexOf(who);
  return start + String(place + 1).padStart(digits - start.length, '0');
}

function register(services: SeedServices, who: Person): Promise<Profile> {
  const contact = { email: `${who.username}@tunlo.example`, phone: sampleNumber('0809555', 11, who) };
  return services.auth(systemCaller).register({ ...who, ...contact, password: demoPassword });
}

async function addAccount(services: SeedServices, who: Person, profile: Profile): Promise<void> {
  const accountNumber = sampleNumber('0555', 10, who);
  await services.settlement(callerOf(profile)).addAccount({
    bank: BANKS[Number(accountNumber) % BANKS.length] ?? '',
    accountNumber,
    accountName: `${who.firstName} ${who.lastName}`,
  });
}

async function enrol(services: SeedServices, staff: Caller, who: Agent, profile: Profile): Promise<void> {
  const { state } = await services.agent(staff).enrol({
    userId: profile.id,
    verified: who.verified,
    verificationMethod: 'NIN',
    verificationNumber: sampleNumber('555', 11, who),
    state: who.state,
    lga: who.lga,
    streetAddress: who.address,
    phoneNumber: profile.phone,
    email: profile.email,
    workingHours: who.hours,
  });
  if (!who.verified) return;
  await services
    .agent(callerOf(profile))
    .setCollects({ collects: { minimumGrams: LEAST_COLLECTED_GRAMS, lgas: lgasOf(state) } });
}

export async function addOperator(services: SeedServices, who: Person): Promise<Caller> {
  const { id: userId } = await register(services, who);
  return callerOf(await services.auth(systemCaller).appointStaff({ userId, staff: 'operator' }));
}

export async function addPeople(services: SeedServices, staff: Caller): Promise<People> {
  const members = await Promise.all(
    [...sellers, ...agents].map(async (who: Person | Agent) => ({
      who,
      profile: await register(services, who),
    })),
  );
  await services.settled(['auth', 'agent']);
  for (const { who, profile } of members) {
    await addAccount(services, who, profile);
    if ('lga' in who) await enrol(services, staff, who, profile);
  }
  return new Map(members.map(({ profile }): [string, Caller] => [profile.username, callerOf(profile)]));
}
