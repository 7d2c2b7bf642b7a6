import { watchForScans } from '../../support/collection-scans.ts';
import { startDemo } from './stack.ts';
import { findChromium } from './stack-chromium.ts';

/** Playwright's global set-up: a browser, and one demo for the whole run unless TUNLO_TEST_URL names one. */
export default async function setUp(): Promise<(() => Promise<void>) | undefined> {
  process.env.TUNLO_CHROMIUM = await findChromium();
  if (process.env.TUNLO_TEST_URL) return undefined;
  console.info('Starting a demo for the browser tests');
  const demo = await startDemo();
  process.env.TUNLO_TEST_URL = demo.url;
  process.env.TUNLO_TEST_DATA = demo.dataFolder;
  // Between them the tests open every screen and call the REST API, so this is where a missing index shows.
  const scansSince = await watchForScans(demo.settings());
  return async () => {
    const scans = await scansSince().finally(demo.remove);
    if (scans.length > 0)
      throw new Error(`The services scanned collections:\n${[...new Set(scans)].join('\n')}`);
  };
}
