const TESTS = '\\.(test|fixtures)\\.[jt]sx?$|^libs/testing/|^tests/';
const DOMAIN = '^services/[^/]+/src/(|trading/|accounting/)domain/';
const STORE = '^services/[^/]+/src/(|trading/|accounting/)store/';

const SETTLEMENT = '^services/settlement/src/';
const DUES_AND_PAYOUTS = [
  'domain/(adjustments|booking|due|holds|payout|plan)[.]ts',
  'store/(dues|payouts)[.]ts',
  'books/(pay-out|record-outcome|stop-payout)[.]ts',
].map((path) => SETTLEMENT + path);

/** Libraries that do no I/O, and so run in a browser and in the rules alike. */
const PURE_LIBRARIES = '^libs/(contracts|nigeria|units|words)/';

const installed = (names) => `(^|/)node_modules/(${names})/`;
const forbid = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const source = (path, exceptions = []) => ({ path, pathNot: [TESTS, ...exceptions] });
const atRunTime = { dependencyTypesNot: ['type-only'] };

export default {
  forbidden: [
    forbid('resolvable', 'Every import must resolve.', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    forbid('no-cycles', 'Modules must not load each other.', {}, { circular: true, viaOnly: atRunTime }),
    forbid('tests-stay-out', 'The product must not load test code.', source('.'), { path: TESTS }),
    forbid(
      'libraries-are-lowest',
      'A library knows nothing of what is built on it.',
      { path: '^libs/' },
      { path: '^(services|bff|web|deploy|tests)/' },
    ),
    forbid('pure-libraries', 'These run in the browser too.', source(PURE_LIBRARIES), {
      path: '^libs/',
      pathNot: PURE_LIBRARIES,
    }),
    forbid(
      'services-stand-alone',
      'Services share contracts and libraries only.',
      source('^(services/[^/]+)/'),
      {
        path: '^(services|bff|web|deploy)/',
        pathNot: '^$1/',
      },
    ),
    forbid(
      'ledger-between',
      'Trading and accounting meet paying in the ledger, and know no due or payout.',
      source(`${SETTLEMENT}(trading|accounting)/`),
      { path: DUES_AND_PAYOUTS },
    ),
    forbid(
      'paying-knows-no-trade',
      "Paying's rules know nothing of trading or accounting.",
      source(`${SETTLEMENT}domain/`),
      { path: `${SETTLEMENT}(trading|accounting)/` },
    ),
    forbid('rules-are-pure', 'A rule uses only other rules and libraries that do no I/O.', source(DOMAIN), {
      pathNot: [
        DOMAIN,
        PURE_LIBRARIES,
        installed('zod|csv-parse|csv-stringify|iconv-lite|jschardet|read-excel-file|fflate'),
        '^(buffer|crypto|util)$',
      ],
      ...atRunTime,
    }),
    forbid(
      'mongoose-in-stores',
      "Only a service's store knows mongoose.",
      source('^(services|bff)/', [STORE]),
      { path: installed('mongoose|mongodb'), ...atRunTime },
    ),
    forbid(
      'nats-in-one-folder',
      'The NATS client can be replaced in one place.',
      source('^(libs|services|bff|deploy)/', ['^libs/service-kit/src/nats/']),
      { path: installed('nats') },
    ),
    forbid('bff-uses-contracts', 'The BFF reaches a service over HTTP.', source('^bff/'), {
      path: '^(services|web|deploy)/',
    }),
    forbid('no-server-code-in-web', 'The client takes only types from the BFF.', source('^web/'), {
      path: '^(libs|services|bff|deploy)/',
      pathNot: PURE_LIBRARIES,
      ...atRunTime,
    }),
    forbid(
      'features-stand-alone',
      'Features meet in app/routes, and nowhere else.',
      { path: '^(web/src/features/(?:staff|[^/]+/[^/]+))/' },
      { path: '^web/src/(app|features)/', pathNot: '^$1/' },
    ),
    forbid(
      'shared-web-is-lowest',
      'Shared code knows no feature.',
      { path: '^web/src/(components|lib|styles)/' },
      { path: '^web/src/(app|features)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
