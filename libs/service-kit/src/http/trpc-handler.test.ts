import { initTRPC, TRPCError } from '@trpc/server';
import { fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { type FastifyInstance, fastify } from 'fastify';
import { expect, it } from 'vitest';
import { acceptOnlyJson, serialisedOnce, trpcHandler } from './trpc-handler.ts';

const t = initTRPC.create({ isDev: false });
const shelf = serialisedOnce([{ name: 'Ìgò' }]);
const router = t.router({
  shelf: t.procedure.query(() => shelf),
  bin: { echo: t.procedure.input((raw) => raw).mutation(({ input }) => input) },
  refuse: t.procedure.query(() => Promise.reject(new TRPCError({ code: 'CONFLICT' }))),
  fail: t.procedure.query(() => Promise.reject(new Error('broken'))),
});

const stock = fastify().register(fastifyTRPCPlugin, {
  trpcOptions: { router, maxBatchSize: 3, allowMethodOverride: true },
});
const ours = fastify();
acceptOnlyJson(ours);
ours.post('/:path', trpcHandler({ router, maxBatchSize: 3, createContext: () => ({}) }));

it.each([
  ['/shelf', '', 200],
  ['/bin.echo', '{"kg":"₦2"}', 200],
  ['/bin.echo', '', 200],
  ['/bin.echo,bin.echo?batch=1', '{"1":null}', 200],
  ['/shelf,bin.echo?batch=1', '{}', 400],
  ['/shelf,refuse,fail?batch=1', '{}', 207],
  ['/refuse,refuse?batch=1', '{}', 409],
  ['/fail', '', 500],
  ['/shelf,shelf,shelf,shelf?batch=1', '{}', 400],
  ['/bin.echo?batch=1', '[1]', 400],
  ['/bin.echo', '{"kg":', 400],
  ['/constructor', '{}', 404],
])("answers %s with '%s' as tRPC's own adapter does", async (url, payload, status) => {
  async function answerOf(app: FastifyInstance) {
    const reply = await app.inject({
      method: 'POST',
      url,
      payload,
      headers: { 'content-type': 'application/json' },
    });
    return { status: reply.statusCode, body: reply.json() };
  }
  expect(await answerOf(ours)).toEqual({ ...(await answerOf(stock)), status });
});
