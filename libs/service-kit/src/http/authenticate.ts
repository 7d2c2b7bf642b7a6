import fastifyJwt from '@fastify/jwt';
import { type Access, hasAccess } from '@tunlo/contracts/access';
import type { Caller } from '@tunlo/contracts/caller';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { TokenError } from 'fast-jwt';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { ProcessSettings } from '../settings.ts';
import { type AccessClaims, TOKEN_ALGORITHM, TOKEN_ISSUER } from '../tokens.ts';

export type Verified = { caller: Caller; expiresMs: number };

/** Answers null for a token that is forged, damaged or out of date. */
export type TokenVerifier = (token: string) => Verified | null;

type PublicKeys = Pick<ProcessSettings, 'JWT_PUBLIC_KEY' | 'OTHER_JWT_PUBLIC_KEYS'>;

/** Takes the tokens of one issuer, signed by any of the keys. */
export async function registerTokenVerifier(
  app: FastifyInstance,
  { JWT_PUBLIC_KEY, OTHER_JWT_PUBLIC_KEYS }: PublicKeys,
  issuer = TOKEN_ISSUER,
): Promise<TokenVerifier> {
  const verifiers: TokenVerifier[] = [];
  for (const publicKey of [JWT_PUBLIC_KEY, ...OTHER_JWT_PUBLIC_KEYS]) {
    // The plugin takes one key, so each has a scope of its own.
    await app.register(async (scope: FastifyInstance): Promise<void> => {
      verifiers.push(await registerKey(scope, publicKey, issuer));
    });
  }
  return (token) => verifiers.reduce<Verified | null>((verified, verify) => verified ?? verify(token), null);
}

async function registerKey(app: FastifyInstance, publicKey: string, issuer: string): Promise<TokenVerifier> {
  await app.register(fastifyJwt, {
    secret: { public: publicKey },
    verify: {
      algorithms: [TOKEN_ALGORITHM],
      allowedIss: issuer,
      requiredClaims: ['iss', 'sub', 'sid', 'exp'],
      cache: 2000,
    },
  });
  return (token: string): Verified | null => {
    try {
      const { sub, sid, staff, office, enrolling, byCode, byCodeAt, exp } =
        app.jwt.verify<AccessClaims>(token);
      return {
        caller: {
          userId: sub,
          signInId: sid,
          staff: staff ?? null,
          ...(office && { office }),
          ...(enrolling && { enrolling }),
          ...(byCode && { byCode }),
          ...(byCodeAt && { byCodeAt }),
        },
        expiresMs: exp * 1000,
      };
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
  if (access === 'enrolling') return;
  if (caller.enrolling) throw refuseCommonly('secondFactorRequired');
  if (access !== 'user' && !hasAccess(caller, access)) throw refuseCommonly('forbidden');
}
