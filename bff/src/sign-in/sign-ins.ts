import type { Caller } from '@tunlo/contracts/caller';
import { isRefusal } from '@tunlo/contracts/refusal';
import { bearerToken, type TokenVerifier } from '@tunlo/service-kit/http/authenticate';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Clients } from '../services.ts';
import { followActivity } from './activity.ts';
import type { TokenCookies } from './cookies.ts';
import type { Revocations } from './revocations.ts';

/** A cookie's token is renewed this long before its end, so that it cannot expire on its way to a service. */
const RENEW_BEFORE_MS = 60_000;

export type SignIn = { caller: Caller; token: string; expiresMs: number };

export type SignIns = {
  cookies: TokenCookies;
  /** A program's sign-in, from its Authorization header. */
  ofBearer(request: FastifyRequest): Promise<SignIn | null>;
  /** A program's sign-in, or else a browser's, which is renewed unseen. */
  of(request: FastifyRequest, reply: FastifyReply): Promise<SignIn | null>;
};

type Parts = {
  verify: TokenVerifier;
  revocations: Revocations;
  cookies: TokenCookies;
  clients: Pick<Clients, 'as'>;
};

export function createSignIns({ verify, revocations, cookies, clients }: Parts): SignIns {
  const { auth } = clients.as({});
  const noteActivity = followActivity(clients);

  function ofToken(token: string | null | undefined): SignIn | null {
    const verified = token ? verify(token) : null;
    return token && verified && !revocations.has(verified.caller.signInId) ? { ...verified, token } : null;
  }

  /** A token that was given before its owner set up a second factor has their rights from then on. */
  async function asItStands(signIn: SignIn): Promise<SignIn | null> {
    try {
      return ofToken((await clients.as({ token: signIn.token }).auth.currentAccess()).access);
    } catch (error) {
      if (isRefusal(error, 'unauthenticated')) return null;
      throw error;
    }
  }

  async function inUse(signIn: SignIn | null, request: FastifyRequest): Promise<SignIn | null> {
    if (!signIn) return null;
    request.log = request.server.log.child({ userId: signIn.caller.userId });
    noteActivity(signIn, request);
    return signIn.caller.enrolling ? asItStands(signIn) : signIn;
  }

  const ofBearer = (request: FastifyRequest): Promise<SignIn | null> =>
    inUse(ofToken(bearerToken(request)), request);

  async function ofCookies(request: FastifyRequest, reply: FastifyReply): Promise<SignIn | null> {
    if (cookies.areAbandoned(request)) return null;
    const tokens = cookies.read(request);
    const current = ofToken(tokens.access);
    if (!tokens.refresh || (current && current.expiresMs - Date.now() > RENEW_BEFORE_MS)) return current;
    try {
      const { access } = await auth.refresh({ refresh: tokens.refresh });
      cookies.write(reply, { access });
      return ofToken(access);
    } catch (error) {
      // The cookies are left alone: clearing them could undo a sign-in made meanwhile in another tab.
      if (isRefusal(error, 'unauthenticated') || isRefusal(error, 'invalid')) return null;
      if (current && isRefusal(error, 'unavailable')) return current;
      throw error;
    }
  }

  return {
    cookies,
    ofBearer,
    of: async (request: FastifyRequest, reply: FastifyReply): Promise<SignIn | null> =>
      request.headers.authorization ? ofBearer(request) : inUse(await ofCookies(request, reply), request),
  };
}
