import { randomBytes } from 'node:crypto';
import type { AuthApi } from '@tunlo/contracts/auth/api';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { SignInTokens } from '@tunlo/contracts/auth/views';
import type { InputOf } from '@tunlo/contracts/procedure';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Edge } from '../edge.ts';
import { askIfAgent } from '../flows/caller-is-agent.ts';

/** What a header says is cut to this, so that a strange one cannot stop a login. */
const LONGEST_HEADER = 200;

type Marks = { device: string; userAgent: string | undefined };

function deviceOf({ signIns }: Edge, request: FastifyRequest, given: string | undefined): string | undefined {
  return given ?? signIns.cookies.device(request)?.slice(0, LONGEST_HEADER);
}

/** Logs in from a device, which is known from then on by the secret that it gave, or by a cookie. */
async function fromDevice<T>(
  edge: Edge,
  reply: FastifyReply,
  given: string | undefined,
  login: (marks: Marks) => Promise<T>,
): Promise<T> {
  const device = deviceOf(edge, reply.request, given) ?? randomBytes(32).toString('base64url');
  const tokens = await login({
    device,
    userAgent: reply.request.headers['user-agent']?.slice(0, LONGEST_HEADER),
  });
  if (!given) edge.signIns.cookies.keepDevice(reply, device);
  return tokens;
}

export function logIn(
  edge: Edge,
  reply: FastifyReply,
  credentials: InputOf<AuthApi['login']>,
): Promise<SignInTokens> {
  const { auth } = edge.clients.as({ address: reply.request.ip });
  return fromDevice(edge, reply, credentials.device, (marks) => auth.login({ ...credentials, ...marks }));
}

export function sendLoginCode(
  edge: Edge,
  request: FastifyRequest,
  asked: InputOf<AuthApi['sendLoginCode']>,
): Promise<{ phone: string }> {
  const device = deviceOf(edge, request, asked.device);
  return edge.clients.as({ address: request.ip }).auth.sendLoginCode({ ...asked, device });
}

/** The tokens leave only once they are known not to be an agent's. */
async function refuseAgent({ clients }: Edge, { access, refresh }: SignInTokens): Promise<void> {
  const services = clients.as({ token: access });
  try {
    if (await askIfAgent(services)) throw refuse('usePassword');
  } catch (error) {
    await services.auth.logout({ refresh });
    throw error;
  }
}

export function logInByPhone(
  edge: Edge,
  reply: FastifyReply,
  credentials: InputOf<AuthApi['loginByPhone']>,
): Promise<SignInTokens & { joined: boolean }> {
  const { auth } = edge.clients.as({ address: reply.request.ip });
  return fromDevice(edge, reply, credentials.device, async (marks) => {
    const signIn = await auth.loginByPhone({ ...credentials, ...marks });
    if (!signIn.joined) await refuseAgent(edge, signIn);
    return signIn;
  });
}
