import { agentApi } from '@tunlo/contracts/agent/api';
import { authApi } from '@tunlo/contracts/auth/api';
import { cartApi } from '@tunlo/contracts/cart/api';
import { catalogueApi } from '@tunlo/contracts/catalogue/api';
import { notificationApi } from '@tunlo/contracts/notification/api';
import { isRefusal } from '@tunlo/contracts/refusal';
import type { ServiceName } from '@tunlo/contracts/services';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { type Calls, type Credentials, createClient } from '@tunlo/service-kit/client';
import type { BffSettings } from './settings.ts';

export const apis = {
  auth: authApi,
  catalogue: catalogueApi,
  cart: cartApi,
  agent: agentApi,
  settlement: settlementApi,
  notification: notificationApi,
};
export type Apis = typeof apis;

/** Every service's procedures, to call as one person. */
export type Services = { [Name in ServiceName]: Calls<Apis[Name]> };

export type Clients = {
  as(credentials: Credentials): Services;
  allReady(): Promise<boolean>;
  close(): Promise<void>;
};

export function connectToServices(settings: BffSettings): Clients {
  const auth = createClient(apis.auth, settings.AUTH_URLS);
  const catalogue = createClient(apis.catalogue, settings.CATALOGUE_URLS);
  const cart = createClient(apis.cart, settings.CART_URLS);
  const agent = createClient(apis.agent, settings.AGENT_URLS);
  const settlement = createClient(apis.settlement, settings.SETTLEMENT_URLS);
  const notification = createClient(apis.notification, settings.NOTIFICATION_URLS);
  const all = [auth, catalogue, cart, agent, settlement, notification];

  return {
    as: (credentials: Credentials): Services => ({
      auth: auth.as(credentials),
      catalogue: catalogue.as(credentials),
      cart: cart.as(credentials),
      agent: agent.as(credentials),
      settlement: settlement.as(credentials),
      notification: notification.as(credentials),
    }),
    allReady: async (): Promise<boolean> =>
      (await Promise.all(all.map((client) => client.isReady()))).every(Boolean),
    async close(): Promise<void> {
      await Promise.all(all.map((client) => client.close()));
    },
  };
}

/** For a part of a screen that it can do without: the fallback stands in while that service is down. */
export async function unlessDown<T, F>(call: Promise<T>, fallback: F): Promise<T | F> {
  try {
    return await call;
  } catch (error) {
    if (isRefusal(error, 'unavailable')) return fallback;
    throw error;
  }
}
