import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { freePort } from '@tunlo/local-servers/ports';
import { expect, test } from '../browser/support/fixtures.ts';
import type { Person } from '../support/people.ts';

const LEAST_SCORE = 95;
const MOST_LCP_MS = { prices: 1000, first: 1500, login: 1500, catalogue: 2200, sell: 2400 };
/** Timings vary from run to run, so each figure is a median. */
const RUNS = Number(process.env.RUNS ?? 5);

/** Each page gets a new browser, so nothing is cached or kept from the one before. */
async function audit(name: string, url: string, person: Person | null) {
  const port = await freePort();
  const report = test.info().outputPath(name);
  const browser = await chromium.launchPersistentContext('', {
    executablePath: process.env.TUNLO_CHROMIUM,
    args: [`--remote-debugging-port=${port}`],
    viewport: null,
  });
  try {
    const { origin } = new URL(url);
    await browser.addCookies(
      [...(person?.cookies ?? [])].map(([name, value]) => ({ name, value, url: origin })),
    );
    // What a login leaves besides its cookies.
    const tab = await browser.newPage();
    await tab.goto(`${origin}/robots.txt`);
    if (person) await tab.evaluate((username) => localStorage.setItem('username', username), person.username);
    const options = [
      `--port=${port}`,
      '--only-categories=performance,accessibility',
      '--no-enable-error-reporting',
    ];
    const output = ['--quiet', '--output=json', '--output=html', `--output-path=${report}`];
    await promisify(execFile)('npx', ['--yes', 'lighthouse@12.2.3', url, ...options, ...output]);
  } finally {
    await browser.close();
  }
  const { categories, audits, finalDisplayedUrl } = JSON.parse(
    await readFile(`${report}.report.json`, 'utf8'),
  );
  expect(finalDisplayedUrl).toBe(url);
  return {
    performance: Math.round(categories.performance.score * 100),
    accessibility: Math.round(categories.accessibility.score * 100),
    lcpMs: Math.round(audits['largest-contentful-paint'].numericValue),
    layoutShift: Number(audits['cumulative-layout-shift'].numericValue.toFixed(3)),
    transferredKb: Math.round(audits['total-byte-weight'].numericValue / 1000),
  };
}

async function auditMany(name: string, url: string, person: Person | null) {
  const runs: Awaited<ReturnType<typeof audit>>[] = [];
  for (let run = 1; run <= RUNS; run++) runs.push(await audit(`${name}-${run}`, url, person));
  const sorted = (figure: keyof (typeof runs)[number]) =>
    runs.map((run) => run[figure]).sort((a, b) => a - b);
  const middle = Math.floor(RUNS / 2);
  return {
    performance: sorted('performance')[middle],
    lowest: sorted('performance')[0],
    accessibility: sorted('accessibility')[middle],
    lcpMs: sorted('lcpMs')[middle],
    slowestLcpMs: sorted('lcpMs').at(-1),
    layoutShift: sorted('layoutShift')[middle],
    transferredKb: sorted('transferredKb')[middle],
  };
}

test("the pages under Lighthouse's mobile settings", async ({ market }) => {
  const [seller, agent] = await Promise.all([market.newSeller(), market.newAgent()]);
  await market.sale(seller, agent, { until: 'validated' });
  const figures = {
    prices: await auditMany('prices', `${market.url}/prices`, null),
    first: await auditMany('first', `${market.url}/`, null),
    login: await auditMany('login', `${market.url}/login`, null),
    catalogue: await auditMany('catalogue', `${market.url}/dashboard`, seller),
    sell: await auditMany('sell', `${market.url}/dashboard/${agent.id}/sell/${agent.id}`, seller),
  };
  console.table(figures);
  console.info(`The full reports are in ${test.info().outputDir}`);
  for (const [page, { performance, accessibility, lcpMs }] of Object.entries(figures)) {
    expect.soft(performance, `performance of ${page}`).toBeGreaterThanOrEqual(LEAST_SCORE);
    expect.soft(accessibility, `accessibility of ${page}`).toBeGreaterThanOrEqual(LEAST_SCORE);
    expect.soft(lcpMs, `LCP of ${page}`).toBeLessThan(MOST_LCP_MS[page]);
  }
});
