import { type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import { drain, listen } from '../http/server.ts';
import type { Logger } from '../log.ts';
import type { Bus } from '../nats/bus.ts';
import type { Stoppable } from '../process.ts';
import type { ProcessSettings } from '../settings.ts';
import { type Defer, startInSteps } from '../teardown.ts';
import { createRegistry, type Gauge } from './metrics.ts';
import { useTracing } from './spans.ts';

type Parts = { name: string; settings: ProcessSettings; bus: Bus; log: Logger; gauges: readonly Gauge[] };

async function serveMetrics(
  { settings, bus, log, gauges }: Parts,
  port: number,
  defer: Defer,
): Promise<void> {
  const read = async (): Promise<number> => Number(bus.isConnected());
  const registry = createRegistry(
    [...gauges, { name: 'tunlo_nats_connected', help: '1 while NATS is within reach.', read }],
    log,
  );
  const app = fastify().get(
    '/metrics',
    async (_request: FastifyRequest, reply: FastifyReply): Promise<string> => {
      reply.type(registry.contentType);
      return registry.metrics();
    },
  );
  await listen(app, { ...settings, PORT: port });
  defer(() => drain(app));
}

async function sendTraces({ name, log }: Parts, endpoint: string, defer: Defer): Promise<void> {
  const { openTelemetry } = await import('./open-telemetry.ts');
  const tracing = openTelemetry(name, endpoint);
  useTracing(tracing);
  defer(() => {
    useTracing(null);
    return tracing.stop().catch((err: unknown) => log.warn({ err }, 'The last traces were not sent'));
  });
}

/** Metrics and traces, each only if its setting is given. */
export function startTelemetry(parts: Parts): Promise<Stoppable> {
  const { METRICS_PORT, OTEL_EXPORTER_OTLP_ENDPOINT } = parts.settings;
  return startInSteps(async (defer: Defer): Promise<object> => {
    if (METRICS_PORT) await serveMetrics(parts, METRICS_PORT, defer);
    if (OTEL_EXPORTER_OTLP_ENDPOINT) await sendTraces(parts, OTEL_EXPORTER_OTLP_ENDPOINT, defer);
    return {};
  });
}
