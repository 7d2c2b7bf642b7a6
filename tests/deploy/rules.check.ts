import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { CHECKOUT } from '../browser/support/stack.ts';
import { exec, TOOLS_PATH } from './support/workspace.ts';

const MONITORING = join(CHECKOUT, 'deploy/monitoring');
const promtool = (...args) => exec(inject('programs').promtool, args, MONITORING);

test('actionlint finds nothing wrong with the workflow', async () => {
  expect(await exec('actionlint', ['.github/workflows/ci.yml'], CHECKOUT, { PATH: TOOLS_PATH })).toBe('');
});

test.each(['compose', 'kubernetes'])('Prometheus accepts the scrape settings for %s', async (place) => {
  expect(await promtool('check', 'config', `prometheus-${place}.yml`)).toContain('SUCCESS');
});

test('each alert fires for a sick service and not for a sound one, and is in the runbook', async () => {
  expect(await promtool('test', 'rules', 'alerts.test.yml')).toContain('SUCCESS');
  const alertsIn = (file) => new Set(readFileSync(join(MONITORING, file), 'utf8').match(/\bTunlo[A-Z]\w+/g));
  expect(alertsIn('alerts.test.yml')).toEqual(alertsIn('alerts.yml'));
  expect(alertsIn('../../docs/runbook.md')).toEqual(alertsIn('alerts.yml'));
});
