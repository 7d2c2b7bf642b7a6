import type { CookieSerializeOptions } from '@fastify/cookie';
import { LOGOUT_NOTE } from '@tunlo/contracts/logout-note';
import { DAY_MS } from '@tunlo/units/time';
import type { FastifyReply, FastifyRequest } from 'fastify';

const COOKIE_SECONDS = (30 * DAY_MS) / 1000;
const DEVICE_SECONDS = (365 * DAY_MS) / 1000;

export type Tokens = { access?: string; refresh?: string };

/** A browser's tokens, in cookies that its scripts cannot read. */
export type TokenCookies = {
  read(request: FastifyRequest): Tokens;
  /** Their owner logged out while the server was out of reach. */
  areAbandoned(request: FastifyRequest): boolean;
  write(reply: FastifyReply, tokens: Tokens): void;
  clear(reply: FastifyReply): void;
  /** A secret that opens nothing, by which auth knows a browser again. It outlives a logout. */
  device(request: FastifyRequest): string | undefined;
  keepDevice(reply: FastifyReply, secret: string): void;
};

export function tokenCookies(publicUrl: string): TokenCookies {
  const { protocol, port } = new URL(publicUrl);
  const secure = protocol === 'https:';
  const options: CookieSerializeOptions = { httpOnly: true, sameSite: 'lax', secure, path: '/' };
  // Browsers share a host's cookies among its ports, so two demos would sign each other out.
  const nameOf = (token: string): string => `${secure ? '__Host-' : ''}tunlo_${token}${port}`;
  const [access, refresh, device] = [nameOf('access'), nameOf('refresh'), nameOf('device')];

  function dropLogoutNote(reply: FastifyReply): void {
    if (LOGOUT_NOTE in reply.request.cookies) reply.clearCookie(LOGOUT_NOTE, { path: '/' });
  }

  return {
    areAbandoned: ({ cookies }: FastifyRequest): boolean => LOGOUT_NOTE in cookies,
    read: ({ cookies }: FastifyRequest): Tokens => ({ access: cookies[access], refresh: cookies[refresh] }),
    write(reply: FastifyReply, tokens: Tokens): void {
      if (tokens.access) reply.setCookie(access, tokens.access, { ...options, maxAge: COOKIE_SECONDS });
      if (tokens.refresh) reply.setCookie(refresh, tokens.refresh, { ...options, maxAge: COOKIE_SECONDS });
      dropLogoutNote(reply);
    },
    device: ({ cookies }: FastifyRequest): string | undefined => cookies[device],
    keepDevice(reply: FastifyReply, secret: string): void {
      reply.setCookie(device, secret, { ...options, maxAge: DEVICE_SECONDS });
    },
    clear(reply: FastifyReply): void {
      reply.clearCookie(access, options).clearCookie(refresh, options);
      dropLogoutNote(reply);
    },
  };
}
