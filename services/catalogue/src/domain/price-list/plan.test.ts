import { phrase } from '@tunlo/units/phrase';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { planImport } from './plan.ts';
import { readSheets } from './read-sheets.ts';

const products = [
  { id: 'pet', names: { en: 'PET bottles' }, koboPerKg: 25_000, retired: false },
  { id: 'tins', names: { en: 'Café tins' }, koboPerKg: 15_000, retired: false },
];

const plan = async (file) => planImport(await readSheets(Buffer.from(file)), products);
const clean = 'Name,Price\nPET bottles,1250\nCafé tins,150.50\n';

describe('a price list gives the same prices', () => {
  test.each([
    ['when clean', clean],
    ['with a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['with CR alone', clean.replaceAll('\n', '\r')],
    ['as UTF-16 with tabs', iconv.encode(clean.replaceAll(',', '\t'), 'utf-16le', { addBOM: true })],
    ['as big-endian UTF-16 with no mark', iconv.encode(clean, 'utf-16be')],
    ['as Windows-1252, which has no ₦', iconv.encode(clean.replace('1250', '"₦1,250"'), 'windows-1252')],
    ['with semicolons and decimal commas', 'sep=;\nName;Price\nPET bottles;1.250,00\nCafé tins;150,5'],
    ['with naira as people type it', 'Name;Price (₦/kg)\nPET bottles;₦1,250\nCafé tins;N150.50'],
    ['with a title and blank rows', `"Prices, January",\n,\n\n${clean.replaceAll('\n', '\n,\n')}`],
    ['in any letter case', ' MATERIAL , price_per_kg \n pet  BOTTLES , "1,250" \ncafe tins,150.5'],
    [
      'among other columns',
      'No,Price,New price,Unit,Item\n1,250,1250,kg,PET bottles\n2,150,150.5,,Café tins',
    ],
    [
      'with sections, a total and a note',
      `${clean.replace('\n', '\nPlastics\n')}Total,1400.5\nValid in 2027`,
    ],
    ['with the header and a row repeated', clean + clean],
    ['above a million empty rows', clean + ',\r\n'.repeat(1_000_000)],
  ])('%s', async (_, file) => {
    expect(await plan(file)).toMatchObject({
      changes: [
        { productId: 'pet', wasKoboPerKg: 25_000, koboPerKg: 125_000 },
        { productId: 'tins', wasKoboPerKg: 15_000, koboPerKg: 15_050 },
      ],
      problemCount: 0,
    });
  });
});

test('a new name with a category is added, and a price that stands is only counted', async () => {
  expect(await plan('Name,Category,Price\nPET bottles,,250\nZinc,Industrial Wastes,600')).toMatchObject({
    changes: [{ kind: 'add', row: 3, name: 'Zinc', category: 'industrial', koboPerKg: 60_000 }],
    unchangedCount: 1,
  });
});

test.each([
  ['PET bottles,,kg,1,250', 'catalogue.row.extraCells'],
  ['PET bottles,,,', 'catalogue.row.priceMissing'],
  ['PET bottles;;;300', 'catalogue.row.priceMissing'],
  ['PET bottles 300', 'catalogue.row.priceMissing'],
  [',raw,kg,300', 'catalogue.row.nameMissing'],
  ['PET bottles,,tonne,250000', 'catalogue.row.otherUnit'],
  ['PET bottles,,,ask', 'common.moneyNotANumber'],
  ['PET bottles,,,1.250', 'common.moneyTooFine'],
  ['PET bottles,,,0', 'common.moneyNotPositive'],
  ['PET bottles,,,1000001', 'common.moneyTooLarge'],
  ['PET botles,,,300', 'catalogue.row.closeName'],
  ['Zinc,,,300', 'catalogue.row.unknownProduct'],
  ['Zinc,Metals,,300', 'catalogue.row.unknownCategory'],
  ['CAFE TINS,,,161', 'catalogue.row.repeated'],
])('the row %j is named, with the cause %s', async (row, code) => {
  const { problems } = await plan(`Prices\n\nName,Category,Unit,Price\n"Café\ntins",,,160\n${row}`);
  expect(problems).toMatchObject([{ row: 5, cause: { code } }]);
});

test('a split price is noticed even where an empty column would hide it', async () => {
  expect((await plan('Name,Price,Note\nPET bottles,1,250,')).problems).toEqual([
    { row: 2, cause: phrase('catalogue.row.splitPrice') },
  ]);
});

test.each([
  ['Name,Price\nPET bottles,1\n"Café tins,2\n', 3, 'catalogue.row.openQuote'],
  ['Title\nName,Price,Rate\nPET bottles,1,2', 2, 'catalogue.row.twoColumns'],
  ['Name,Price per tonne\nPET bottles,250000', 1, 'catalogue.row.priceNotPerKg'],
])('%j is refused at row %i', async (file, row, code) => {
  const fields = { file: [phrase('catalogue.rowProblem', { row }), expect.objectContaining({ code })] };
  await expect(plan(file)).rejects.toThrow(expect.objectContaining({ fields }));
});

test.each([
  ['catalogue.noHeader', ''],
  ['catalogue.noHeader', 'PET bottles,250'],
  ['catalogue.noHeader', 'x'.repeat(100_000)],
  ['catalogue.noPrices', 'Name,Price\n\n'],
  ['catalogue.workbook', 'PK\x03\x04rest'],
  ['catalogue.notCsv', '%PDF-1.7 and then a zero \0'],
  ['catalogue.tooManyRows', `Name,Price\n${'PET bottles,1\n'.repeat(5000)}`],
  [
    'catalogue.full',
    `Name,Category,Price\n${Array.from({ length: 999 }, (_, n) => `P${n},raw,1`).join('\n')}`,
  ],
])('a file is refused as %s', async (code, file) => {
  await expect(plan(file)).rejects.toThrow(code);
});
