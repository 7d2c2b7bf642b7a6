import { inCheckout } from './checkout.js';
import { prepare } from './prepare.js';
import { fail, runStep } from './steps.js';

/**
 * With no arguments every test runs but the long ones. Arguments go to Playwright if one names a browser test, else to Vitest.
 *
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function test(args) {
  const isEverything = args.length === 0;
  const isBrowser = args.some((arg) => /\.spec\b|(^|\/)tests\/browser/.test(arg));
  await prepare();
  if (!isBrowser)
    await runStep('Vitest', inCheckout('node_modules/.bin/vitest'), [
      'run',
      ...(isEverything ? ['--project', '!long'] : args),
    ]);
  if (isBrowser || isEverything) {
    const command = [
      'test',
      '--config',
      'tests/playwright.config.ts',
      ...(isEverything ? ['--grep-invert', '[.]long[.]'] : args),
    ];
    await runStep('Playwright', inCheckout('node_modules/.bin/playwright'), command);
  }
}

await test(process.argv.slice(2)).catch(fail);
