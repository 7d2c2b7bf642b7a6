import { Counter, collectDefaultMetrics, Histogram, Gauge as PrometheusGauge, Registry } from 'prom-client';
import type { Logger } from '../log.ts';

/** A figure that is read when Prometheus asks: one number, or one for each value of `label`. */
export type Gauge = {
  name: string;
  help: string;
  label?: string;
  read(): Promise<number | Record<string, number>>;
};

export const requestsTotal = new Counter({
  name: 'tunlo_requests_total',
  help: 'Calls answered, by outcome: ok, refused or failed.',
  labelNames: ['procedure', 'outcome'],
  registers: [],
});

export const requestDuration = new Histogram({
  name: 'tunlo_request_duration_seconds',
  help: 'How long calls took.',
  registers: [],
});

function register({ name, help, label = 'part', read }: Gauge, registry: Registry, log: Logger): void {
  const gauge: PrometheusGauge = new PrometheusGauge({
    name,
    help,
    labelNames: [label],
    registers: [registry],
    async collect(): Promise<void> {
      gauge.reset();
      try {
        const reading = await read();
        if (typeof reading === 'number') gauge.set(reading);
        else for (const [part, value] of Object.entries(reading)) gauge.set({ [label]: part }, value);
      } catch (err) {
        // An outage is when the other figures are wanted most, so this one is left out and the rest are given.
        log.warn({ err, metric: name }, 'A metric could not be read');
      }
    },
  });
}

export function createRegistry(gauges: readonly Gauge[], log: Logger): Registry {
  const registry = new Registry();
  registry.registerMetric(requestsTotal);
  registry.registerMetric(requestDuration);
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  for (const gauge of gauges) register(gauge, registry, log);
  return registry;
}
