import css from '@eslint/css';
import compat from 'eslint-plugin-compat';

const BROWSERS = ['chrome 80', 'ios_saf 14.0-14.4'];

/** Supplied by `web/src/app/polyfills.ts`. */
const POLYFILLED = ['Promise.any', 'AbortSignal.timeout', 'structuredClone', 'URL.canParse', 'URL.parse'];
/** Used only after asking whether the browser has them. */
const ASKED_FOR = [
  'navigator.connection',
  'BroadcastChannel',
  'navigator.permissions',
  'navigator.locks',
  'navigator.share',
];
/** In a library, on a path that Tunlo does not take: no text asks i18next for its `list` format. */
const NEVER_REACHED = ['Intl.ListFormat'];

const NOT_IN_OLD_BROWSERS = [
  {
    selector: 'MemberExpression[object.name="AbortSignal"][property.name=/^(any|abort)$/]',
    message: 'Of these helpers, only `AbortSignal.timeout` is polyfilled.',
  },
  {
    selector:
      'Literal[regex.pattern=/\\(\\?<[=!]/], :matches(NewExpression, CallExpression)[callee.name="RegExp"] :matches(Literal[value=/\\(\\?<[=!]/], TemplateElement[value.raw=/\\(\\?<[=!]/])',
    message: 'A lookbehind throws before iOS 16.4.',
  },
  {
    selector:
      'CallExpression:matches([callee.name="addEventListener"], [callee.property.name="addEventListener"]) > ObjectExpression > Property[key.name="signal"]',
    message: "A listener's signal is ignored before Chrome 90 and iOS 15. Use `listen`.",
  },
  {
    selector: 'CallExpression > ObjectExpression > Property[key.name=/^(inert|popover|popoverTarget)$/]',
    message: 'Old browsers ignore `inert` and `popover`.',
  },
  {
    selector:
      'CallExpression[callee.property.name=/^(randomUUID|requestSubmit|replaceChildren|showPicker|showPopover|checkVisibility|throwIfAborted)$/]',
    message: 'This method is missing from Chrome 80 or iOS 14.',
  },
];

/** @type {import('eslint').Linter.Config} */
const scripts = {
  files: ['**/*.js'],
  // It is made of tests for what is missing.
  ignores: ['**/polyfills-*.js'],
  languageOptions: { ecmaVersion: 2020 },
  plugins: { compat },
  settings: { browsers: BROWSERS, polyfills: [...POLYFILLED, ...ASKED_FOR, ...NEVER_REACHED] },
  rules: { 'compat/compat': 'error', 'no-restricted-syntax': ['error', ...NOT_IN_OLD_BROWSERS] },
};

/** The build writes a fallback beside each of these. */
const LOWERED = {
  atRules: ['container'],
  units: ['dvh', 'svh', 'lvh', 'cqw'],
  properties: ['container-type', 'appearance', 'text-size-adjust', 'user-select'],
  values: { 'overflow-wrap': ['anywhere'] },
};

/** A screen is whole without these. */
const NICETIES = {
  properties: [
    'accent-color',
    'aspect-ratio',
    'contain-intrinsic-height',
    'content-visibility',
    'overscroll-behavior',
    'resize',
    'scrollbar-width',
    'scroll-padding-top',
    'scroll-padding-bottom',
    'text-underline-offset',
    'text-wrap',
  ],
  selectors: ['focus-visible', 'backdrop', 'file-selector-button'],
};

/** Both browsers have these. Baseline dates them by Firefox, or by some later refinement. */
const OLDER_THAN_LISTED = {
  properties: ['outline', 'clip-path'],
  functions: ['fit-content'],
  values: {
    'align-content': ['start'],
    'font-family': ['ui-monospace'],
    'word-break': ['break-word'],
    width: ['fit-content'],
    height: ['fit-content'],
  },
};

/** Baseline 2020 is the nearest that there is to these browsers. What stands inside `@supports` is not judged. */
const baseline = {
  available: 2020,
  allowAtRules: LOWERED.atRules,
  allowFunctions: OLDER_THAN_LISTED.functions,
  allowUnits: LOWERED.units,
  allowProperties: [...LOWERED.properties, ...NICETIES.properties, ...OLDER_THAN_LISTED.properties],
  allowPropertyValues: { ...LOWERED.values, ...OLDER_THAN_LISTED.values },
  allowSelectors: NICETIES.selectors,
};

/** @type {import('eslint').Linter.Config} */
const styles = {
  files: ['**/*.css'],
  language: 'css/css',
  plugins: { css },
  rules: { 'css/use-baseline': ['error', baseline] },
};

export const browserRules = [scripts, styles];
