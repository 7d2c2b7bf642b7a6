import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { unlessCurrent } from './fingerprint.js';

test('work is repeated after a change of source or a failure, and not otherwise', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = (name) => join(folder, 'src', name);
  const step = { inputs: [source('')], stamp: join(folder, 'stamp') };
  const isRepeated = async () => {
    const work = vi.fn();
    await unlessCurrent(step, work);
    return work.mock.calls.length > 0;
  };
  mkdirSync(source(''));
  writeFileSync(source('bin.ts'), 'first');
  expect(await isRepeated()).toBe(true);

  writeFileSync(source('bin.ts'), 'first');
  writeFileSync(source('bin.test.ts'), 'a test');
  expect(await isRepeated()).toBe(false);

  renameSync(source('bin.ts'), source('sale.ts'));
  expect(await isRepeated()).toBe(true);

  writeFileSync(source('sale.ts'), 'broken');
  await expect(unlessCurrent(step, () => Promise.reject(new Error('half built')))).rejects.toThrow(
    'half built',
  );
  writeFileSync(source('sale.ts'), 'first');
  expect(await isRepeated()).toBe(true);
});
