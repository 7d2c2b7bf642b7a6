import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { planImport } from './plan.ts';
import { readSheets } from './read-sheets.ts';

const sample = (name) => readFileSync(new URL(`../../../../../deploy/samples/${name}`, import.meta.url));
const products = [
  ...JSON.parse(sample('products.json').toString()),
  { names: { en: 'Copper pipe 15 mm' }, category: 'industrial', koboPerKg: 700_000 },
  { names: { en: 'Grade A' }, category: 'raw', koboPerKg: 10_000 },
].map((product) => ({ ...product, id: product.names.en, retired: false }));

const planOf = async (bytes, catalogue = products) => planImport(await readSheets(bytes), catalogue);
const plan = (rows) => planOf(Buffer.from(rows.replaceAll(' / ', '\n')));
const pricesIn = ({ changes }) =>
  Object.fromEntries(changes.map(({ name, koboPerKg }) => [name, koboPerKg / 100]));
const causes = (list) => list.map(({ row, cause }) => `${row} ${cause.code.split('.').at(-1)}`);

/** A problem with a header refuses the whole file, and one with a row is listed. Either names a row and a cause. */
const problemsOf = (rows) =>
  plan(rows).then(
    ({ problems }) => causes(problems),
    ({ fields: { file } }) => causes([{ row: file[0].params.row, cause: file[1] }]),
  );

test.each([
  ['Name,Price,Notes / Copper wire,8,250', '2 splitPrice'],
  ['Name,Price,Notes / PET bottles,262,50', '2 splitPrice'],
  ['Name,Price,Category / Copper wire,N8,250.00', '2 splitPrice'],
  ['Name,Price,Min kg / Copper wire,8,250', '2 splitPrice'],
  ['Name,Price,New price / Copper wire,8,250', '2 splitPrice'],
  ['Name,Old price,New price / Copper wire,8,000,8,250', '2 extraCells'],
  ['Name,Unit of measure,Price / Scrap iron,tonne,470000', '2 otherUnit'],
  ['Name,Currency,Price / Brass,USD,3', '2 otherUnit'],
  ['Name,Price,Notes / Scrap iron,470000,per tonne', '2 otherUnit'],
  ['Name,Price,Size / Scrap iron,470000,MT', '2 otherUnit'],
  ['Name,Price,Notes / Used tyres,500,each', '2 otherUnit'],
  ['Name,Price / Scrap iron,470000/t', '2 otherUnit'],
  ['Prices per tonne / Name,Price / Scrap iron,470000', '1 otherUnit'],
  ['Tonne prices (N/MT) / Name,Price / Scrap iron,470000', '1 otherUnit'],
  ['All prices in US dollars / Name,Price / Brass,3', '1 otherUnit'],
  ['Name,Price / ,per tonne / Scrap iron,470000', '1 priceNotPerKg'],
  ['Name,Price / Cartons,110 / METALS (per tonne), / Scrap iron,470000', '3 otherUnit'],
  ['Name,Price / Cartons,110 / METALS (tonnes), / Scrap iron,470000', '3 otherUnit'],
  ['Name,Price / Cartons,5500 / Prices are per 50 kg', '3 otherUnit'],
  ['Name,Price / Cartons,110 / Name,Price per ton / Scrap iron,470000', '3 priceNotPerKg'],
  ["Name,Price (N'000) / Brass,4.6", '1 priceNotPerKg'],
  ['Name,Price per 100kg / Cartons,11000', '1 priceNotPerKg'],
  ['Name,Category,Price (50kg) / Zinc,raw,45000', '1 priceNotPerKg'],
  ['Name,Price 100 kg / Brass,460000', '1 priceNotPerKg'],
  ['50kg bag prices / Name,Price / Cartons,5500', '1 otherUnit'],
  ['name,pricepertonne / Cartons,110000', '1 priceNotPerKg'],
  ['Name,Price / Metals by tonne / Scrap iron,470000', '2 otherUnit'],
  ['Name,Price in kobo / Cartons,11000', '1 priceNotPerKg'],
  ['Item,Qty (tonnes),Rate / Scrap iron,2,470000', '1 priceNotPerKg'],
  ['Item,Qty,Rate / Scrap iron,2 tonnes,470000', '2 otherUnit'],
  ['Name,Category,Price / Lead (per tonne),industrial,900000', '2 otherUnit'],
  ['Item,Qty (kg),Amount / Brass,10,46000', '2 mayBeTotal'],
  ['Item,Weight,Price / Brass,1.5 kg,6900', '2 mayBeTotal'],
  ['Name,January price,February price / Brass,4500,4600', '1 twoColumns'],
  ['Name,Category,Price / PET bottle,Raw Material,260', '2 closeName'],
  ['Name,Category,Price / Aluminum cans,household,1300', '2 closeName'],
  ['Name,Category,Price / Iron scrap,industrial,460', '2 closeName'],
  ['Name,Category,Price / Copper,industrial,8100', '2 closeName'],
  ['Name,Category,Price / Cartons (brown),household,110', '2 closeName'],
  ['Name,Category,Price / Kwalaben roba,household,260', '2 closeName'],
  ['Name,Category,Price / Lead pipe,raw,900 / Lead pipes,raw,900', '3 closeName'],
  ['Name,Category,Price / ?arfe,industrial,400', '2 lostLetters'],
  ['Name,Category,Price / Æ˜arfe,industrial,400', '2 lostLetters'],
  ['Name,Price / Cartons,110 / Brass,"', '3 openQuote'],
  ['Name,Price / Cartons,110 / Brass,""""', '3 moneyNotANumber'],
  ['Name,Price / Cartons,110 / Brass,-do-', '3 moneyNotANumber'],
  ['Name,Price,Notes / Cartons,110," / Brass,4600,"', '2 openQuote'],
  ['Name,Category,Price / ditto,raw,110', '2 nameMissing'],
  ['Name,Price / Brass,4.6k', '2 moneyNotANumber'],
  ['Name,Price / Brass,4500-4600', '2 moneyNotANumber'],
])('%j has a problem: %s', async (rows, problem) => {
  expect(await problemsOf(rows)).toEqual([problem]);
});

test('a close name asks about the product that it is close to', async () => {
  const { problems } = await plan('Name,Category,Price / PET bottle,Raw Material,260');
  expect(problems[0].cause.params).toEqual({ name: 'PET bottle', known: 'PET bottles' });
});

test.each([
  ['Item,Qty,Rate,Amount / Brass,10,4600,46000', { Brass: 4600 }, ['1 column', '1 column']],
  ['Item,Qty,Amount / Brass,1,4600', { Brass: 4600 }, ['1 column']],
  ['Name,Price,Quantity / Brass,4600,120', { Brass: 4600 }, ['1 column']],
  ['Name,Price,Revised price / Brass,4500,4600', { Brass: 4600 }, ['1 column']],
  ['Name,Old,New / PET bottles,250,260', { 'PET bottles': 260 }, ['1 column']],
  ['Name,Price, / ,Old,New / Brass,4500,4600', { Brass: 4600 }, ['1 column']],
  ['Name,Price / ,(₦/kg) / Brass,4600', { Brass: 4600 }, []],
  ['Name,Buying price,Selling price / Cartons,110,150', { Cartons: 110 }, ['1 column']],
  ['Name,Price per tonne,Price per kg / Cartons,110000,110', { Cartons: 110 }, ['1 column']],
  ['Name,Price,New price / Brass,4500,', {}, ['1 column', '2 noNewPrice']],
  ['Name,Category,Price / Copper pipe 1.5 mm,industrial,7100', { 'Copper pipe 1.5 mm': 7100 }, []],
  ['Name,Category,Price / Grade A+,raw,120 / Grade B,raw,80', { 'Grade A+': 120, 'Grade B': 80 }, []],
  ['Name,Price / Cartons,110 / Brass - 4600/kg / Lead pipes,', { Cartons: 110 }, ['3 row', '4 row']],
  ['Name,Price,,Name,Price / Cartons,110,,Brass,4600', { Cartons: 110, Brass: 4600 }, []],
  ['Name,Price,,, / Cartons,110,,Brass,4600', { Cartons: 110 }, ['1 column', '1 column']],
  ['Name,Price / Cartons,110 / Price,Item / 4600,Brass', { Cartons: 110, Brass: 4600 }, []],
  ['Name,Category,Price / Brass,Raw Material,4600', { Brass: 4600 }, ['2 category']],
  ['Description,Cost per kg / Brass,4600', { Brass: 4600 }, []],
  ['Waste type,Description,Price / Brass,Taps,4600', { Brass: 4600 }, ['1 column']],
  ['Name,Price,Price in USD / Brass,4600,$3', { Brass: 4600 }, ['1 column']],
  ['Waste type,Current price / Brass,4600', { Brass: 4600 }, []],
  ['Type of scrap;₦/kg / Brass;4600', { Brass: 4600 }, []],
  ['Item,Description,Unit,Price per unit / 1,Brass,kg,4600', { Brass: 4600 }, ['1 column']],
  ['S/N,Name,Price / A,PLASTICS, / 1,PET bottles,260', { 'PET bottles': 260 }, ['1 column', '2 row']],
  ['Name,Price (1 kg) / Brass,4600', { Brass: 4600 }, []],
  ['Prices (minimum load 1 tonne) / Name,Price / Brass,4600', { Brass: 4600 }, ['1 row']],
  ['Name,Price / Brass,4600 / Brass,4600 / Signed,Musa', { Brass: 4600 }, ['3 repeated', '4 row']],
  ['Name,Price / PET bottles,N.260', { 'PET bottles': 260 }, []],
  ['Name,Price / PET bottles,260 per kilo', { 'PET bottles': 260 }, []],
  ['Name,Price / PET bottles,260/=', { 'PET bottles': 260 }, []],
  ['Name,Price / PET bottles,N262.50k', { 'PET bottles': 262.5 }, []],
  ['Name,Price / PET bottles,268.75000000000006', { 'PET bottles': 268.75 }, []],
])('%j sets %j, and lists %j as not used', async (rows, prices, unused) => {
  const planned = await plan(rows);
  expect([causes(planned.problems), pricesIn(planned), causes(planned.unused)]).toEqual([[], prices, unused]);
});

test('no two names in the sample list are taken for twins', async () => {
  const { changes, problems, unused } = await planOf(sample('price-list.csv'), []);
  expect([changes.length, problems, unused]).toEqual([27, [], []]);
});

describe('a workbook', () => {
  const workbook = async (sheets) =>
    planOf(await writeExcelFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer());
  const header = ['Name', 'Price'];

  test('is read from every sheet, with rows numbered as the spreadsheet shows them', async () => {
    const planned = await workbook({
      Cover: [['Our prices']],
      Paper: [[], ['January'], [], header, ['Cartons', 100 * 1.1]],
      Metals: [header, ['Brass', '₦4,600']],
    });
    expect(planned).toMatchObject({
      changes: [
        { sheet: 'Paper', row: 5, koboPerKg: 11_000 },
        { sheet: 'Metals', row: 2, koboPerKg: 460_000 },
      ],
      unused: [
        { sheet: 'Cover', cause: { code: 'catalogue.unused.sheet' } },
        { sheet: 'Paper', row: 2 },
      ],
      problems: [],
    });
  });

  test('that is small only because it is zipped is refused unread', async () => {
    const file = zipSync({ 'xl/worksheets/sheet1.xml': new Uint8Array(21 * 2 ** 20) }, { level: 1 });
    await expect(planOf(Buffer.from(file))).rejects.toThrow('catalogue.workbookTooLarge');
  });

  test.each([
    [{ May: [header, ['Brass', 4600]], June: [header, ['Brass', 4700]] }, '2 repeated'],
    [{ 'Per tonne': [header, ['Scrap iron', 470_000]] }, '1 otherUnit'],
    [{ Prices: [header, ['Brass', { value: new Date(0), format: 'dd/mm/yyyy' }]] }, '2 moneyNotANumber'],
  ])('%j has a problem: %s', async (sheets, problem) => {
    expect(causes((await workbook(sheets)).problems)).toEqual([problem]);
  });
});
