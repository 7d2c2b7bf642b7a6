import type { Api } from '@tunlo/contracts/procedure';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { ServiceName } from '@tunlo/contracts/services';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import { type Environment, readSettings, type serviceUrlSettings } from '@tunlo/service-kit/settings';
import { createTokenSigner, systemCaller } from '@tunlo/service-kit/tokens';
import type * as z from 'zod';
import { callSettings, reconcilerSettings, settingsOfMarketplace } from './settings.ts';

export const SETTINGS_HELP = `It signs its calls with JWT_PRIVATE_KEY, and finds the services by AUTH_URLS, CART_URLS and so on.
Without that key it works on the demo that is running in TUNLO_DATA (default .tunlo).`;

type Credential = Partial<z.output<typeof serviceUrlSettings>> & { name: string; token(): string };

function credentialIn(env: Environment): Credential {
  if (env.RECONCILER_TOKEN && !env.JWT_PRIVATE_KEY) {
    const { RECONCILER_TOKEN, ...urls } = readSettings(reconcilerSettings, env);
    return { ...urls, name: 'RECONCILER_TOKEN', token: () => RECONCILER_TOKEN };
  }
  const { JWT_PRIVATE_KEY, ...urls } = settingsOfMarketplace(callSettings, 'JWT_PRIVATE_KEY', env);
  const sign = createTokenSigner(JWT_PRIVATE_KEY);
  // A token for each call, since a command may run for longer than one lasts.
  return { ...urls, name: 'JWT_PRIVATE_KEY', token: () => sign(systemCaller) };
}

/** A service's procedures, called as whoever holds the signing key, or else as the reconciler. */
export function service<A extends Api>(name: ServiceName, api: A, env: Environment = process.env): Calls<A> {
  const credential = credentialIn(env);
  const setting = `${name.toUpperCase() as Uppercase<ServiceName>}_URLS` as const;
  const urls = credential[setting];
  if (!urls) throw new Error(`The setting ${setting} is missing`);
  const client = createClient<Api>(api, urls);

  async function call(procedure: string, input: unknown): Promise<unknown> {
    try {
      return await client.as({ token: credential.token() })[procedure]?.(input as never);
    } catch (cause) {
      if (isRefusal(cause, 'unauthenticated'))
        throw new Error(`The ${name} service does not accept this ${credential.name}.`, { cause });
      if (isRefusal(cause, 'unavailable') && cause.cause)
        throw new Error(`The ${name} service does not answer at ${urls?.join(' or ')}.`, { cause });
      throw cause;
    }
  }

  const calls = Object.keys(api).map((procedure) => [procedure, (input: unknown) => call(procedure, input)]);
  return Object.fromEntries(calls);
}
