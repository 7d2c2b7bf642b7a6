import fastifyJwt from '@fastify/jwt';
import type { Access, Caller } from '@tunlo/contracts/caller';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { TokenError } from 'fast-jwt';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type AccessClaims, TOKEN_ALGORITHM, TOKEN_ISSUER } from '../tokens.ts';

export type Verified = { caller: Caller; expiresMs: number };

/** Answers null for a token that is forged, damaged or out of date. */
export type TokenVerifier = (token: string) => Verified | null;

export async function registerTokenVerifier(app: FastifyInstance, publicKey: string): Promise<TokenVerifier> {
  await app.register(fastifyJwt, {
    secret: { public: publicKey },
    verify: {
      algorithms: [TOKEN_ALGORITHM],
      allowedIss: TOKEN_ISSUER,
      requiredClaims: ['iss', 'sub', 'sid', 'exp'],
      cache: 2000,
    },
  });
  return (token: string): Verified | null => {
    try {
      const { sub, sid, staff, exp } = app.jwt.verify<AccessClaims>(token);
      return { caller: { userId: sub, signInId: sid, staff: staff ?? null }, expiresMs: exp * 1000 };
    } catch (error) {
      if (error instanceof TokenError) return null;
      throw error;
    }
  };
}

export function bearerToken(request: FastifyRequest): string | null {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
}

/** Throws the refusal unless the caller has this access. */
export function admit(access: Access, caller: Caller | null): void {
  if (access === 'public') return;
  if (!caller) throw refuseCommonly('signInRequired');
  const admitted = { user: true, staff: caller.staff !== null, operator: caller.staff === 'operator' };
  if (!admitted[access]) throw refuseCommonly('forbidden');
}
