import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { restarter } from './restart.js';

test('every replica of a changed program is ended, and no other process', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-restart-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const names = ['cart', 'cart-2', 'auth', 'mongodb'];
  // Each ends by itself once its input does.
  const children = names.map(() => spawn('cat'));
  const exits = Promise.all(children.map((child) => once(child, 'exit')));
  write(
    'processes.json',
    JSON.stringify(Object.fromEntries(names.map((name, i) => [name, children[i].pid]))),
  );
  write('cart.js', 'old');
  write('auth.js', 'old');
  const restartChanged = restarter(folder, join(folder, 'processes.json'));

  write('cart.js', 'new');
  write('auth.js', 'old');
  restartChanged();

  for (const child of children) child.stdin.destroy();
  expect((await exits).map(([, signal]) => signal)).toEqual(['SIGTERM', 'SIGTERM', null, null]);
});
