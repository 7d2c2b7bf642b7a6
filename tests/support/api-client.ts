import { createTRPCClient, httpLink, type TRPCClient, type TRPCLink } from '@trpc/client';
import type { AppRouter } from '@tunlo/bff/router';

export type Api = TRPCClient<AppRouter>;

export type ApiClient = { api: Api; cookies: Map<string, string> };

export function cookieHeader(cookies: Map<string, string>): string {
  return [...cookies].map(([name, value]) => `${name}=${value}`).join('; ');
}

/** The BFF's tRPC API as a browser calls it, cookies included. */
export function apiClient(
  url: string,
  cookies = new Map<string, string>(),
  before: readonly TRPCLink<AppRouter>[] = [],
): ApiClient {
  const link = httpLink({
    url: `${url}/trpc`,
    methodOverride: 'POST',
    headers: () => ({ cookie: cookieHeader(cookies) }),
    async fetch(input, init) {
      const response = await fetch(input, init as RequestInit);
      for (const header of response.headers.getSetCookie()) {
        const [, name = '', value = ''] = /^([^=]+)=([^;]*)/.exec(header) ?? [];
        if (value) cookies.set(name, value);
        else cookies.delete(name);
      }
      return response;
    },
  });
  return { api: createTRPCClient<AppRouter>({ links: [...before, link] }), cookies };
}
