import { randomBytes } from 'node:crypto';
import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { SignInTokens } from '@tunlo/contracts/auth/views';
import type { InputOf } from '@tunlo/contracts/procedure';
import type { FastifyReply } from 'fastify';
import type { Edge } from '../edge.ts';

/** What a header says is cut to this, so that a strange one cannot stop a login. */
const LONGEST_HEADER = 200;

/** Logs in from a device, which is known from then on by the secret that it gave, or by a cookie. */
export async function logIn(
  { clients, signIns: { cookies } }: Edge,
  reply: FastifyReply,
  credentials: InputOf<AuthApi['login']>,
): Promise<SignInTokens> {
  const { request } = reply;
  const device =
    credentials.device ??
    cookies.device(request)?.slice(0, LONGEST_HEADER) ??
    randomBytes(32).toString('base64url');
  const userAgent = request.headers['user-agent']?.slice(0, LONGEST_HEADER);
  const tokens = await clients.as({ address: request.ip }).auth.login({ ...credentials, device, userAgent });
  if (!credentials.device) cookies.keepDevice(reply, device);
  return tokens;
}
