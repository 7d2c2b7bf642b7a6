import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import config from '../../.dependency-cruiser.js';
import { inCheckout } from '../bootstrap/checkout.js';

/** For each rule, an import that breaks it. */
const offences = {
  resolvable: ['bff/src/lost.ts', 'bff/src/missing.ts'],
  'no-cycles': ['bff/src/loop.ts', 'bff/src/loop-back.ts'],
  'tests-stay-out': ['bff/src/main.ts', 'libs/testing/src/harness.ts'],
  'libraries-are-lowest': ['libs/service-kit/src/kit.ts', 'services/cart/src/bin.ts'],
  'pure-libraries': ['libs/units/src/money.ts', 'libs/service-kit/src/log.ts'],
  'services-stand-alone': ['services/agent/src/stock.ts', 'services/cart/src/bin.ts'],
  'ledger-between': ['services/settlement/src/trading/sell.ts', 'services/settlement/src/domain/due.ts'],
  'paying-knows-no-trade': [
    'services/settlement/src/domain/plan.ts',
    'services/settlement/src/trading/domain/lot.ts',
  ],
  'rules-are-pure': ['services/cart/src/domain/sell.ts', 'services/cart/src/store/bins.ts'],
  'mongoose-in-stores': ['services/cart/src/router.ts', 'node_modules/mongoose/index.js'],
  'nats-in-one-folder': ['bff/src/live.ts', 'node_modules/nats/index.js'],
  'bff-uses-contracts': ['bff/src/bin.ts', 'services/cart/src/bin.ts'],
  'no-server-code-in-web': ['web/src/lib/api.ts', 'bff/src/router.ts'],
  'features-stand-alone': [
    'web/src/features/seller/bin/page.tsx',
    'web/src/features/everyone/inbox/chat.tsx',
  ],
  'shared-web-is-lowest': ['web/src/components/card.tsx', 'web/src/features/everyone/inbox/chat.tsx'],
};

test('each import rule catches its own offence, and no other', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tunlo-imports-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const write = (file, text) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  };
  for (const [from, to] of Object.values(offences)) {
    write(from, `import './${relative(dirname(from), to)}';`);
    if (!to.includes('missing')) write(to, to.includes('loop') ? "import './loop.ts';" : '');
  }

  const args = ['--config', inCheckout('.dependency-cruiser.js'), 'libs', 'services', 'bff', 'web'];
  const check = spawnSync(inCheckout('node_modules/.bin/depcruise'), args, { cwd: folder, encoding: 'utf8' });

  const rules = config.forbidden.map(({ name }) => name);
  expect(rules.filter((rule) => !check.stdout.includes(`${rule}: `))).toEqual([]);
  expect(check.status).toBe(rules.length);
});
