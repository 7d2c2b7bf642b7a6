import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { freePort } from '@tunlo/local-servers/ports';
import { requestsTotal } from '@tunlo/service-kit/telemetry/metrics';
import { inSpan } from '@tunlo/service-kit/telemetry/spans';
import { expect, it, onTestFinished } from 'vitest';
import { reader, writer } from './notes.fixtures.ts';
import { newCaller, startWorld } from './world.ts';

type Span = { name: string; traceId: string; spanId: string; parentSpanId?: string };
type Export = { resourceSpans: { scopeSpans: { spans: Span[] }[] }[] };

async function startCollector() {
  const spans: Span[] = [];
  const server = createServer(async (request, response) => {
    const { resourceSpans } = (await json(request)) as Export;
    spans.push(...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)));
    response.end('{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { spans, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

it('follows one trace across HTTP and NATS, and serves metrics on their own port alone', async () => {
  const [world, collector, port] = await Promise.all([startWorld(), startCollector(), freePort()]);
  onTestFinished(world.stop);
  requestsTotal.reset();
  const [writing, reading] = await Promise.all([
    world.start(writer, { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url }),
    world.start(reader, { METRICS_PORT: String(port) }),
  ]);

  await inSpan({ name: 'edge', kind: 'call' }, () =>
    writing.as(newCaller()).write({ id: 'n', version: 1, text: 'a' }),
  );
  await expect(writing.as(null).whoAmI()).rejects.toMatchObject({ kind: 'unauthenticated' });
  await world.settled();

  const metrics = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');
  expect(metrics).toEqual(
    expect.arrayContaining([
      'tunlo_requests_total{procedure="write",outcome="ok"} 1',
      'tunlo_requests_total{procedure="whoAmI",outcome="refused"} 1',
      'tunlo_outbox_oldest_seconds 0',
      'tunlo_consumer_lag{producer="catalogue"} 0',
      'tunlo_parked_events 0',
      'tunlo_nats_connected 1',
    ]),
  );
  expect((await fetch(`${reading.url}/metrics`)).status).toBe(404);

  await writing.stop();
  const [edge, call, event] = ['edge', 'write', 'NoteWritten'].map((name) =>
    collector.spans.find((span) => span.name === name),
  );
  expect(edge?.traceId).toMatch(/^[0-9a-f]{32}$/);
  expect(call).toMatchObject({ traceId: edge?.traceId, parentSpanId: edge?.spanId });
  expect(event).toMatchObject({ traceId: edge?.traceId, parentSpanId: call?.spanId });
});
