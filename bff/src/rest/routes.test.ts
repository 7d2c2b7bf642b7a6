import { createServer } from '@tunlo/service-kit/http/server';
import { createLog } from '@tunlo/service-kit/log';
import { expect, test } from 'vitest';
import type { Edge } from '../edge.ts';
import { bffSettings } from '../settings.ts';
import { resources } from './resources/resources.ts';
import { restRoutes } from './routes.ts';

test.each([
  ['https://one.example, https://two.example/', 'https://two.example', 'https://two.example'],
  ['https://one.example', 'https://one.example.net', undefined],
  ['*', 'https://any.example', '*'],
])('with origins of %s, a page at %s is answered %s', async (setting, origin, allowed) => {
  const app = createServer({ log: createLog('bff', 'silent'), bodyLimit: 1024, isReady: async () => true });
  const settings = { API_ALLOWED_ORIGINS: bffSettings.shape.API_ALLOWED_ORIGINS.parse(setting) };
  await app.register(restRoutes, { settings } as Edge);
  const { headers } = await app.inject({
    method: 'OPTIONS',
    url: '/api/item',
    headers: {
      origin,
      'access-control-request-method': 'GET',
      'access-control-request-headers': 'authorization',
    },
  });
  await app.close();
  expect(headers['access-control-allow-origin']).toBe(allowed);
  expect(headers['access-control-allow-headers']).toBe('authorization');
  expect(headers['access-control-allow-credentials']).toBeUndefined();
});

test('every signed-in POST takes an Idempotency-Key, but for those that make no record', () => {
  const keyless = Object.values(resources)
    .flat()
    .filter(
      ({ method, access, takesIdempotencyKey }) =>
        method === 'POST' && access !== 'public' && !takesIdempotencyKey,
    );
  expect(keyless.filter(({ status }) => status === 201)).toEqual([]);
  expect(keyless.map(({ paths }) => paths[0]).sort()).toEqual([
    '/approvals/{approvalId}',
    '/bins/{binId}/receive',
    '/change_password',
    '/disputes/{id}/resolve',
    '/history/agents/{agentId}/validation_history',
    '/history/user/{userId}',
    '/second-factor',
    '/second-factor/confirm',
    '/send-confirmation-code',
    '/sign-ins/end',
    '/stand-in-code',
    '/walk-ins/{id}/sell',
  ]);
});
