import { AtRule, Declaration, list, type Plugin, type Root, Rule } from 'postcss';

// What Vite's own lowering leaves alone. Each fallback is behind a test that new browsers fail.

/** CSS has no test for a gap in flexbox. `inset` came with it in Safari, and soon after it in Chrome. */
const NO_FLEX_GAP = 'not (inset: 0)';
const NO_CONTAINERS = 'not (container-type: inline-size)';
/** What lies around a container on most screens: the page's padding and a card's, and on a desk the sidebar. */
const AROUND_REM = { phone: 4, desk: 22 };
const SIDEBAR_FROM_REM = 62;

function valueIn(rule: Rule, property: string): string | undefined {
  return rule.nodes.findLast((node): node is Declaration => node.type === 'decl' && node.prop === property)
    ?.value;
}

function ruleFor({ selectors, source }: Rule, suffix: string, values: Record<string, string>): Rule {
  return new Rule({ selectors: selectors.map((selector) => selector + suffix) }).append(
    Object.entries(values).map(([prop, value]) => new Declaration({ prop, value, source })),
  );
}

function fallBack(original: Rule | AtRule, test: string, ...instead: (Rule | AtRule)[]): void {
  original.after(new AtRule({ name: 'supports', params: test }).append(...instead));
}

function gapAsMargins(rule: Rule): void {
  const gap = valueIn(rule, 'gap');
  if (!gap || !valueIn(rule, 'display')?.endsWith('flex')) return;
  const [down = gap, across = down] = list.space(gap);
  const direction = valueIn(rule, 'flex-direction') ?? 'row';
  const side =
    direction === 'row' ? 'margin-right' : direction === 'column' ? 'margin-bottom' : 'margin-left';
  const wraps = valueIn(rule, 'flex-wrap')?.startsWith('wrap');
  fallBack(
    rule,
    NO_FLEX_GAP,
    ruleFor(rule, '', { gap: '0' }),
    ruleFor(rule, ' > *', {
      ...(wraps && { 'margin-top': `calc(${down} / 2)`, 'margin-bottom': `calc(${down} / 2)` }),
      [side]: direction === 'column' ? down : across,
    }),
    // An icon that is the last element is usually followed by its text.
    ruleFor(rule, ' > :last-child:not(svg):not(img)', { [side]: '0' }),
  );
}

function containerAsScreen(query: AtRule): void {
  const params = query.params.replace(/([\d.]+)rem/g, (_whole, rem: string) => {
    const onDesk = Number(rem) + AROUND_REM.desk;
    return `${onDesk > SIDEBAR_FROM_REM ? onDesk : Number(rem) + AROUND_REM.phone}rem`;
  });
  fallBack(query, NO_CONTAINERS, query.clone({ name: 'media', params }));
}

function dynamicUnitsAsPlain(declaration: Declaration): void {
  const value = declaration.value.replace(/(\d)(?:[dsl]v|cq)([hw])\b/g, '$1v$2');
  if (value !== declaration.value) declaration.cloneBefore({ value });
}

/** Vite cannot split these when they hold a variable. Every language here runs from left to right. */
function logicalAsSides(declaration: Declaration): void {
  const [, box, axis] = /^(margin|padding|border)-(inline|block)$/.exec(declaration.prop) ?? [];
  if (!box) return;
  const [start, end = start] = box === 'border' ? [declaration.value] : list.space(declaration.value);
  const [first, second] = axis === 'inline' ? ['left', 'right'] : ['top', 'bottom'];
  declaration.replaceWith(
    declaration.clone({ prop: `${box}-${first}`, value: start }),
    declaration.clone({ prop: `${box}-${second}`, value: end }),
  );
}

function wrapAnywhereAsWordBreak(rule: Rule): void {
  if (valueIn(rule, 'overflow-wrap') === 'anywhere')
    fallBack(rule, 'not (overflow-wrap: anywhere)', ruleFor(rule, '', { 'word-break': 'break-word' }));
}

export const cssFallbacks: Plugin = {
  postcssPlugin: 'css-fallbacks',
  OnceExit(root: Root): void {
    root.walkDecls(dynamicUnitsAsPlain);
    root.walkDecls(logicalAsSides);
    root.walkRules(gapAsMargins);
    root.walkRules(wrapAnywhereAsWordBreak);
    root.walkAtRules('container', containerAsScreen);
  },
};
