import { expect, test } from 'vitest';
import { homeOf } from './home.ts';

test.each([
  ['', '', undefined, undefined],
  ['Lagos', '', 'Epe', { state: 'Lagos', lga: 'Epe', follows: 'state' }],
  ['Lagos', '4 Market Road', 'Epe', { state: 'Lagos', lga: 'Epe', follows: 'lga' }],
  ['Lagos', '4 Market Road, Ikeja', 'Epe', { state: 'Lagos', lga: 'Ikeja' }],
  ['Kano', '', 'Epe', { state: 'Kano', follows: 'state' }],
] as const)('someone in "%s" at "%s" who last sold in %s', (state, address, lga, home) => {
  expect(homeOf({ state, address, lga })).toEqual(home);
});
