import { expect, test } from 'vitest';
import { planImport } from './plan.ts';
import { readSheets } from './read-sheets.ts';

const products = [
  { id: 'pet', names: { en: 'PET bottles' }, koboPerKg: 250_00, statePrices: { Kano: 230_00 } },
  { id: 'dust', names: { en: 'Sawdust' }, koboPerKg: 20_00, storageKoboPerKg: 5_00 },
];

const plan = async (file) => planImport(await readSheets(Buffer.from(file)), products);
const ratesIn = ({ rateChanges }) =>
  rateChanges.map(({ name, state, koboPerKg }) => [name, state, koboPerKg]);

test.each([
  'Name,Price,Kano,FCT\nPET bottles,250,240,270',
  'Name,Price in Kano State,Abuja (₦/kg)\nPET bottles,N240,270',
  'Name,Price per kg,\n,kano,FCT Abuja\nPET bottles,240,270',
  'Name,State,Price\nPET bottles,,250\nPET bottles,kano state,240\nPET bottles,"FCT, Abuja",270',
  'State;Item;Rate\nAll states;PET bottles;250\nKANO;PET bottles;240\nAbuja;PET bottles;270\nAbuja;PET bottles;270',
])('%j prices two states and nothing else', async (file) => {
  const planned = await plan(file);
  expect(planned).toMatchObject({ changes: [], problems: [], unused: [] });
  expect(ratesIn(planned)).toEqual([
    ['PET bottles', 'Kano', 240_00],
    ['PET bottles', 'Federal Capital Territory', 270_00],
  ]);
});

test.each([
  ['Name,Price\nPET bottles,260\nSawdust,21', []],
  [
    'Name,Price per kg,Storage rate per kg,Price per kg in Kano\nPET bottles,250.00,,230.00\nSawdust,20.00,5.00,',
    [],
  ],
  [
    'Name,Storage\nPET bottles,25\nSawdust,0',
    [
      ['PET bottles', null, 25_00],
      ['Sawdust', null, 0],
    ],
  ],
  [
    'Name,Kano,Storage fee\nPET bottles,default,\nSawdust,,Default',
    [
      ['PET bottles', 'Kano', null],
      ['Sawdust', null, null],
    ],
  ],
  [
    'Name,State,Price\nSawdust,Lagos & Ogun,22',
    [
      ['Sawdust', 'Lagos', 22_00],
      ['Sawdust', 'Ogun', 22_00],
    ],
  ],
  ['Name,Category,State,Price\nzinc,,Oyo,650\nZinc,raw,,600', [['Zinc', 'Oyo', 650_00]]],
])('%j changes these own rates: %j', async (file, rates) => {
  const planned = await plan(file);
  expect([planned.problems, ratesIn(planned)]).toEqual([[], rates]);
});

test('an empty cell ends no rate, and the preview says so', async () => {
  const { rateChanges, unused } = await plan('Name,Price,Kano,Storage\nPET bottles,250,,\nSawdust,20,,');
  expect([rateChanges, unused.map(({ cause }) => cause.code)]).toEqual([
    [],
    ['catalogue.unused.noStatePrice', 'catalogue.unused.noStorageRate'],
  ]);
});

test.each([
  ['Name,State,Price\nPET bottles,Ikeja,240', 'unknownState'],
  ['Name,State,Price\nPET bottles,Kano,', 'priceMissing'],
  ['State,Name,Price\nKano,PET bottles,240\n,Sawdust,22', 'stateMissing'],
  ['Name,State,Price\nPET bottles,Kano,240\nPET bottles,kano,245', 'repeated'],
  ['Name,Category,Kano\nZinc,raw,600', 'noGeneralPrice'],
  ['Name,Kano\nPET botles,240', 'closeName'],
  ['Name,Price,Kano\nPET bottles,250,240 per bag', 'otherUnit'],
  ['Kano State price list\nName,Price\nPET bottles,240', 'stateAbove'],
  ['Name,Price\nSawdust,20\nKano\nPET bottles,240', 'stateAbove'],
])('%j has the problem %s', async (file, code) => {
  expect((await plan(file)).problems).toMatchObject([{ cause: { code: `catalogue.row.${code}` } }]);
});

test.each([
  ['Name,Kano,Price in Lagoss', 'whichState'],
  ['Name,Price in Lagos and Ogun,Note', 'whichState'],
  ['Name,FCT,Abuja', 'twoColumns'],
  ['Name,State,Kano', 'statesTwice'],
])('the header %j is refused as %s', async (header, code) => {
  await expect(plan(`${header}\nPET bottles,240,250`)).rejects.toMatchObject({
    fields: { file: [{}, { code: `catalogue.row.${code}` }] },
  });
});
