import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { ESLint } from 'eslint';
import { inCheckout } from '../bootstrap/checkout.js';
import { fail } from '../bootstrap/steps.js';
import { browserRules } from './browser-rules.js';

const EXCERPT = { before: 50, after: 50 };

/**
 * Built files have long lines, so a place in one is shown by what stands around it.
 *
 * @param {string} file
 * @param {import('eslint').Linter.LintMessage} offence
 * @returns {string}
 */
function describe(file, { message, line, column }) {
  const text = readFileSync(file, 'utf8').split('\n')[line - 1] ?? '';
  const excerpt = text.slice(Math.max(0, column - EXCERPT.before), column + EXCERPT.after);
  return `${relative(inCheckout('.'), file)}: ${message}\n    ${excerpt}`;
}

/** @returns {Promise<void>} */
async function checkBrowsers() {
  const eslint = new ESLint({
    cwd: inCheckout('dist/web'),
    overrideConfigFile: true,
    overrideConfig: browserRules,
  });
  const results = await eslint.lintFiles(['assets/**/*.js', 'assets/*.css', '*.js']);
  const offences = results.flatMap(({ filePath, messages }) =>
    messages.map((offence) => describe(filePath, offence)),
  );
  if (offences.length > 0)
    throw new Error(
      `${offences.join('\n')}\nChrome 80 or iOS 14 lacks these. See "Old browsers" in docs/changing.md.`,
    );
  console.info(`${results.length} built files use nothing that Chrome 80 or iOS 14 is known to lack.`);
}

await checkBrowsers().catch(fail);
