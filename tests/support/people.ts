import { randomBytes, randomInt } from 'node:crypto';
import { everyDay } from '@tunlo/contracts/agent/week';
import { type DemoAccount, demoPassword } from '@tunlo/contracts/demo';
import { type Api, type ApiClient, apiClient } from './api-client.ts';

type Registration = Parameters<Api['account']['register']['mutate']>[0];
type Enrolment = Parameters<Api['operator']['agents']['enrol']['mutate']>[0];

/** Someone who is signed in. */
export type Person = ApiClient & { id: string; username: string; email: string; password: string };

export const newPhone = (): string => `0803${randomInt(2_000_000, 9_999_999)}`;

export const newAccountNumber = (): string => `0${randomInt(100_000_000, 999_999_999)}`;

export function newRegistration(details: Partial<Registration> = {}): Registration {
  const username = details.username ?? `user${randomBytes(4).toString('hex')}`;
  return {
    username,
    email: `${username}@example.com`,
    password: 'a good password',
    firstName: 'Ada',
    lastName: 'Okafor',
    gender: 'female',
    address: '4 Market Road',
    state: 'Lagos',
    phone: newPhone(),
    ...details,
  };
}

export async function signIn(url: string, username: string, password: string): Promise<Person> {
  const client = apiClient(url);
  await client.api.session.login.mutate({ username, password });
  const { user } = await client.api.session.current.query();
  if (!user) throw new Error(`${username} logged in, and yet has no session`);
  return { ...client, id: user.id, username: user.username, email: user.email, password };
}

export function signInAs(url: string, account: DemoAccount): Promise<Person> {
  return signIn(url, account, demoPassword);
}

export async function register(url: string, details: Partial<Registration> = {}): Promise<Person> {
  const registration = newRegistration(details);
  await apiClient(url).api.account.register.mutate(registration);
  return signIn(url, registration.username, registration.password);
}

export async function addAccount(person: Person, accountNumber = newAccountNumber()): Promise<string> {
  await person.api.payment.addAccount.mutate({ bank: 'GTBank', accountNumber, accountName: 'Ada Okafor' });
  return accountNumber;
}

/** Verified, always open and in Ikeja, unless the details say otherwise. */
export async function enrol(
  operator: Person,
  person: Person,
  details: Partial<Enrolment> = {},
): Promise<void> {
  await operator.api.operator.agents.enrol.mutate({
    userId: person.id,
    verified: true,
    verificationMethod: 'NIN',
    verificationNumber: String(randomInt(10_000_000_000, 99_999_999_999)),
    state: 'Lagos',
    lga: 'Ikeja',
    streetAddress: '12 Allen Avenue',
    phoneNumber: newPhone(),
    email: person.email,
    workingHours: everyDay(() => ({ status: '24hours' })),
    ...details,
  });
}
