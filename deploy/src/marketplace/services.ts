import type { Api } from '@tunlo/contracts/procedure';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { ServiceName } from '@tunlo/contracts/services';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import type { Environment } from '@tunlo/service-kit/settings';
import { createTokenSigner, systemCaller } from '@tunlo/service-kit/tokens';
import { callSettings, settingsOfMarketplace } from './settings.ts';

export const SETTINGS_HELP = `It signs its calls with JWT_PRIVATE_KEY, and finds the services by AUTH_URLS, CART_URLS and so on.
Without that key it works on the demo that is running in TUNLO_DATA (default .tunlo).`;

/** A service's procedures, called as whoever holds the signing key. */
export function service<A extends Api>(name: ServiceName, api: A, env: Environment = process.env): Calls<A> {
  const settings = settingsOfMarketplace(callSettings, 'JWT_PRIVATE_KEY', env);
  const setting = `${name.toUpperCase() as Uppercase<ServiceName>}_URLS` as const;
  const urls = settings[setting];
  if (!urls) throw new Error(`The setting ${setting} is missing`);
  const client = createClient<Api>(api, urls);
  const sign = createTokenSigner(settings.JWT_PRIVATE_KEY);

  async function call(procedure: string, input: unknown): Promise<unknown> {
    try {
      // A token for each call, since a command may run for longer than one lasts.
      return await client.as({ token: sign(systemCaller) })[procedure]?.(input as never);
    } catch (cause) {
      if (isRefusal(cause, 'unauthenticated'))
        throw new Error(`The ${name} service does not accept this JWT_PRIVATE_KEY.`, { cause });
      if (isRefusal(cause, 'unavailable') && cause.cause)
        throw new Error(`The ${name} service does not answer at ${urls?.join(' or ')}.`, { cause });
      throw cause;
    }
  }

  const calls = Object.keys(api).map((procedure) => [procedure, (input: unknown) => call(procedure, input)]);
  return Object.fromEntries(calls);
}
