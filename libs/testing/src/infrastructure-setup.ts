import type { TestProject } from 'vitest/node';
import { startInfrastructure } from './infrastructure.ts';

/** Vitest's global set-up: one pair of servers for the whole run, which tests get by `inject('infrastructure')`. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const { stop, ...urls } = await startInfrastructure();
  project.provide('infrastructure', urls);
  return stop;
}
