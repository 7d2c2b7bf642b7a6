import type { Market } from '../../support/market.ts';
import { newRegistration, type Person } from '../../support/people.ts';
import { type Json, type RestClient, tokenOf } from '../../support/rest-client.ts';
import { expect } from '../support/fixtures.ts';

type Call = (status: number, request: string, user?: { token: string }, body?: unknown) => Promise<Json>;

/** Has people of its own, so that it needs none of the others. */
export type Story = (tools: { market: Market; rest: RestClient; expectOk: Call }) => Promise<void>;

export function tell(story: Story, market: Market, rest: RestClient): Promise<void> {
  const expectOk: Call = async (status, request, user, body) => {
    const reply = await rest.call(request, { token: user?.token, body });
    expect(reply.status, `${request}: ${JSON.stringify(reply.body)}`).toBe(status);
    return reply.body;
  };
  return story({ market, rest, expectOk });
}

export const withToken = <T extends Person>(person: T) => ({ ...person, token: tokenOf(person) });

export async function logIn<T extends { email: string }>(expectOk: Call, user: T, password: string) {
  const { access, refresh } = await expectOk(200, 'POST /login', undefined, {
    username: ` ${user.email.toUpperCase()} `,
    password,
  });
  return { ...user, password, token: access, refresh };
}

export async function register(expectOk: Call) {
  const { firstName, lastName, phone, ...same } = newRegistration({
    firstName: 'Ọláyẹmí',
    state: 'lagos state',
  });
  const body = {
    ...same,
    first_name: firstName,
    last_name: lastName,
    phone_number: phone,
    country: 'Nigeria',
  };
  const profile = await expectOk(201, 'POST /register', undefined, body);
  expect(profile).toMatchObject({
    name: 'Ọláyẹmí Okafor',
    state: 'Lagos',
    phone_number: `+234${phone.slice(1)}`,
    user_type: 'normal',
  });
  return logIn(expectOk, profile, same.password);
}
