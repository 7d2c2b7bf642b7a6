import { initTRPC, type TRPCError } from '@trpc/server';
import type { Access } from '@tunlo/contracts/access';
import { parseInput } from '@tunlo/contracts/problems';
import { Refusal, refuseCommonly } from '@tunlo/contracts/refusal';
import { admit } from '@tunlo/service-kit/http/authenticate';
import { refusalBehind, toTrpcError } from '@tunlo/service-kit/http/trpc-errors';
import { observe } from '@tunlo/service-kit/telemetry/observe';
import { MINUTE_MS } from '@tunlo/units/time';
import { say } from '@tunlo/words/say';
import type * as z from 'zod';
import { logIfForbidden } from '../http/errors.ts';
import { sayFields } from '../http/language.ts';
import type { Context } from './context.ts';

function refusalOf(error: TRPCError): Refusal | null {
  if (error.code === 'INTERNAL_SERVER_ERROR') return null;
  return refusalBehind(error) ?? refuseCommonly(error.code === 'NOT_FOUND' ? 'notFound' : 'malformed');
}

const t = initTRPC.context<Context>().create({
  isDev: false,
  // A subscription ends before its token can, and the client opens another.
  sse: {
    ping: { enabled: true, intervalMs: 20_000 },
    maxDurationMs: 10 * MINUTE_MS,
    client: { reconnectAfterInactivityMs: 45_000 },
  },
  errorFormatter({ shape, error, ctx }) {
    const language = ctx?.language ?? 'en';
    const refusal = refusalOf(error);
    return {
      ...shape,
      message: say(refusal?.reason ?? { code: 'common.internal' }, language),
      data: {
        ...shape.data,
        refusal: refusal?.reason ?? null,
        fields: refusal?.fields ? sayFields(refusal.fields, language) : null,
      },
    };
  },
});

export const { router, middleware } = t;

/** For anyone. Its services are called as a stranger. */
export const publicProcedure = t.procedure.use(async ({ ctx, path, next }) => {
  try {
    return await observe({ procedure: path }, async () => {
      const result = await next();
      if (!result.ok) throw refusalBehind(result.error) ?? result.error;
      return result;
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    logIfForbidden(error, path, ctx.request);
    throw toTrpcError(error);
  }
});

export function signedInProcedure(access: Exclude<Access, 'public'>) {
  return publicProcedure.use(async ({ ctx, next }) => {
    const signIn = await ctx.signIn();
    if (!signIn) throw refuseCommonly('signInRequired');
    await ctx.edge.limitUser(signIn.caller, ctx.reply);
    admit(access, signIn.caller);
    const services = ctx.edge.clients.as({ token: signIn.token, address: ctx.request.ip });
    return next({ ctx: { caller: signIn.caller, services } });
  });
}

export const enrollingProcedure = signedInProcedure('enrolling');
export const userProcedure = signedInProcedure('user');
export const operatorProcedure = signedInProcedure('operator');

type Parser<S extends z.ZodType> = {
  _input: z.input<S>;
  _output: z.output<S>;
  parse(input: unknown): z.output<S>;
};

/** `.input(checked(schema))` refuses bad input field by field, as the services do. */
export function checked<S extends z.ZodType>(schema: S): Parser<S> {
  // tRPC reads `_input` and `_output` for their types alone.
  return { parse: (input: unknown): z.output<S> => parseInput(schema, input) } as Parser<S>;
}
