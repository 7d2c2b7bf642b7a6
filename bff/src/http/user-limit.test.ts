import { createServer } from '@tunlo/service-kit/http/server';
import { createLog } from '@tunlo/service-kit/log';
import { expect, onTestFinished, test } from 'vitest';
import type { Edge } from '../edge.ts';
import { reportRoutes } from '../reports/routes.ts';
import { restRoutes } from '../rest/routes.ts';
import { trpcRoutes } from '../trpc/routes.ts';
import { sendError } from './errors.ts';
import { registerUserLimit } from './user-limit.ts';

/** All three kinds of route, for callers who are whoever their Authorization header says. */
async function serve(callsPerMinute: number) {
  const app = createServer({
    log: createLog('bff', 'silent'),
    routerOptions: { maxParamLength: 2000 },
    isReady: async () => true,
  });
  onTestFinished(() => app.close());
  app.setErrorHandler(sendError);
  const signIn = ({ headers }) => ({ caller: { userId: headers.authorization, staff: 'operator' } });
  const edge = {
    settings: { PUBLIC_URL: 'https://tunlo.example', API_ALLOWED_ORIGINS: [] },
    clients: { as: () => ({ settlement: { lastReconciliation: async () => null } }) },
    signIns: { ofBearer: signIn, of: async (request) => signIn(request) },
    limitUser: await registerUserLimit(app, callsPerMinute),
  } as unknown as Edge;
  for (const routes of [trpcRoutes, restRoutes, reportRoutes]) await app.register(routes, edge);
  return (user: string, url: string) => app.inject({ url, headers: { authorization: user } });
}

const CALL = 'operator.money.lastReconciliation';

test("each call of a batch counts, and those past the limit are refused in tRPC's own form", async () => {
  const get = await serve(2);
  const answers = (await get('ada', `/trpc/${CALL},${CALL},${CALL}?batch=1`)).json();
  expect(answers).toMatchObject([
    { result: { data: null } },
    { result: { data: null } },
    { error: { data: { httpStatus: 429, refusal: { code: 'common.tooMany' } } } },
  ]);
});

test.each([`/trpc/${CALL}`, '/api/item', '/reports/price-list.csv'])(
  'a user past the limit is told at %s when to come back, and their neighbour is served',
  async (url) => {
    const get = await serve(1);
    expect((await get('ada', `/trpc/${CALL}`)).statusCode).toBe(200);

    const refused = await get('ada', url);

    expect(refused.statusCode).toBe(429);
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect((await get('bola', `/trpc/${CALL}`)).statusCode).toBe(200);
  },
);
