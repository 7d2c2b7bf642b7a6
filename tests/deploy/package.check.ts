import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CHECKOUT, startDemo } from '../browser/support/stack.ts';
import { openMarket } from '../support/market.ts';
import { completeSale } from '../support/payouts.ts';
import { cleanCopy, exec, newFolder } from './support/workspace.ts';

const { version } = JSON.parse(readFileSync(join(CHECKOUT, 'package.json'), 'utf8'));
/** Shared, so that only the first demo spends time on sample data. */
const TUNLO_DATA = newFolder();

async function expectToRunASale(source: string): Promise<void> {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await exec('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], folder);
  const tunlo = join(folder, 'node_modules/.bin/tunlo');
  expect(readdirSync(join(folder, 'node_modules/tunlo'))).not.toContain('services');
  expect(await exec(tunlo, ['--version'], folder)).toBe(`${version}\n`);
  expect(await exec(tunlo, ['--help'], folder)).toMatch(/^ {2}demo /m);

  const demo = await startDemo({ tunlo, env: { TUNLO_DATA, MONGODB_URL: undefined, NATS_URL: undefined } });
  onTestFinished(() => demo.stop());
  expect(await (await fetch(`${demo.url}/login`)).text()).toContain('<script');
  expect((await fetch(`${demo.url}/api/docs/static/swagger-ui-bundle.js`)).status).toBe(200);
  await completeSale(openMarket(demo.url));
}

test('the file from `npm pack` gives a tunlo command whose demo pays for a sale', async () => {
  const folder = newFolder();
  await exec('npm', ['pack', '--pack-destination', folder], CHECKOUT);
  await expectToRunASale(join(folder, `tunlo-${version}.tgz`));
});

test('so does `npm install git+file://`', async () => {
  const repository = await cleanCopy();
  const asSomeone = [
    '-c',
    'user.name=Check',
    '-c',
    'user.email=check@tunlo.example',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [['init'], ['add', '--all'], [...asSomeone, 'commit', '--message', 'Check']]) {
    await exec('git', args, repository);
  }
  await expectToRunASale(`git+file://${repository}`);
});
