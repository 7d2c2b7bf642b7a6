import type { Api, InputOf, OutputOf, Procedure } from '@tunlo/contracts/procedure';
import { Refusal, refuseCommonly } from '@tunlo/contracts/refusal';
import { connectToReplicas, type Replica } from './http/replicas.ts';
import { ADDRESS_HEADER, TRPC_PREFIX, type WireReply } from './http/wire.ts';
import { shedPast } from './shed.ts';
import { currentTrace } from './telemetry/spans.ts';

const DEADLINE_MS = 5000;
const MAX_ATTEMPTS = 3;
/** A call's deadline starts when it has a connection, so the queue for one needs a bound of its own. */
const MOST_UNDER_WAY = 1000;
/** After these the request was never sent, so even a call that must not be repeated may be sent again. */
const NEVER_SENT = new Set([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
]);

/** A service's procedures, to call as one person. */
export type Calls<A extends Api> = {
  [Name in keyof A]: (input: InputOf<A[Name]>) => Promise<OutputOf<A[Name]>>;
};

export type Credentials = { token?: string | null; address?: string };

export type ServiceClient<A extends Api> = {
  as(credentials: Credentials): Calls<A>;
  isReady(): Promise<boolean>;
  close(): Promise<void>;
};

type Call = { path: string; headers: Record<string, string>; body: string | undefined; deadlineMs: number };
type Attempt = { status: number; reply: WireReply } | { failure: unknown; mayHaveRun: boolean };

async function send({ pool }: Replica, { deadlineMs, ...call }: Call): Promise<Attempt> {
  try {
    const timeouts = { headersTimeout: deadlineMs, bodyTimeout: deadlineMs };
    const { statusCode: status, body } = await pool.request({ method: 'POST', ...call, ...timeouts });
    const reply = (await body.json()) as WireReply;
    const draining = status === 503 && typeof reply.error === 'string';
    return draining ? { failure: reply.error, mayHaveRun: false } : { status, reply };
  } catch (failure) {
    return { failure, mayHaveRun: !NEVER_SENT.has((failure as NodeJS.ErrnoException).code ?? '') };
  }
}

function answerOf(path: string, status: number, { result, error }: WireReply): unknown {
  if (result) return result.data;
  const refusal = typeof error === 'object' ? error.data?.refusal : null;
  if (refusal) throw new Refusal(refusal);
  if (status === 413) throw refuseCommonly('tooLarge');
  throw new Error(`${path} answered ${status}: ${typeof error === 'object' ? error.message : error}`);
}

function headersFor({ token, address }: Credentials): Record<string, string> {
  const traceparent = currentTrace();
  return {
    ...(traceparent && { traceparent }),
    'content-type': 'application/json',
    ...(token && { authorization: `Bearer ${token}` }),
    ...(address && { [ADDRESS_HEADER]: address }),
  };
}

/** Calls a service over keep-alive HTTP, spread over its replicas. One that is down is an `unavailable` refusal. */
export function createClient<A extends Api>(api: A, urls: readonly string[]): ServiceClient<A> {
  const replicas = connectToReplicas(urls);

  async function perform(contract: Procedure, call: Call): Promise<unknown> {
    const giveUpMs = Date.now() + call.deadlineMs * Math.min(urls.length, 2);
    for (let tries = 1; ; tries++) {
      const replica = replicas.next();
      const attempt = await send(replica, call);
      if ('reply' in attempt) return answerOf(call.path, attempt.status, attempt.reply);
      replicas.markDown(replica);
      const safe = contract.repeatable || !attempt.mayHaveRun;
      if (!safe || tries === MAX_ATTEMPTS || Date.now() >= giveUpMs) {
        throw new Refusal(refuseCommonly('unavailable').toJSON(), { cause: attempt.failure });
      }
    }
  }

  const performOrShed = shedPast(MOST_UNDER_WAY)(perform);

  function callTo(
    name: string,
    credentials: Credentials,
  ): ((input: unknown) => Promise<unknown>) | undefined {
    const contract = api[name];
    if (!contract) return undefined;
    return (input: unknown): Promise<unknown> =>
      performOrShed(contract, {
        path: `${TRPC_PREFIX}/${name}`,
        headers: headersFor(credentials),
        body: JSON.stringify(input),
        deadlineMs: contract.deadlineMs ?? DEADLINE_MS,
      });
  }

  return {
    as: (credentials: Credentials): Calls<A> =>
      new Proxy<Calls<A>>({} as Calls<A>, {
        get: (_target: object, name: string | symbol): unknown => callTo(String(name), credentials),
      }),
    async isReady(): Promise<boolean> {
      const probe = { path: '/readyz', headers: {}, body: undefined, deadlineMs: DEADLINE_MS, method: 'GET' };
      const attempts = await Promise.all(urls.map((): Promise<Attempt> => send(replicas.next(), probe)));
      return attempts.some((attempt: Attempt): boolean => 'status' in attempt && attempt.status === 200);
    },
    close: replicas.close,
  };
}
