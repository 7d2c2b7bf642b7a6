import { MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { everyItem } from '@tunlo/contracts/page';
import { newCaller, startWorld } from '@tunlo/testing/world';
import sharp from 'sharp';
import { afterAll, describe, expect, test } from 'vitest';
import { catalogueService } from './service.ts';
import { migrations } from './store/migrations.ts';

const world = await startWorld();
afterAll(world.stop);
const service = await world.start(catalogueService);
const staff = newCaller('operator');
const operator = service.as(staff);
const stranger = service.as(null);

const base64 = (content) => Buffer.from(content).toString('base64');
const add = (en, fields = {}) =>
  operator.addProduct({ names: { en }, category: 'raw', koboPerKg: 25_000, ...fields });
const drawing = (inside) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120">${inside}</svg>`;

async function listed() {
  const products = [];
  for await (const product of everyItem((cursor) => stranger.listProducts({ cursor, limit: 3 })))
    products.push(product);
  return products;
}

async function pricesOf(productId, state = undefined) {
  const prices = [];
  for await (const point of everyItem((cursor) =>
    stranger.priceHistory({ productId, state, cursor, limit: 2 }),
  ))
    prices.push(point.koboPerKg);
  return prices;
}

async function auditOf(id) {
  const lines = await service.emitted(OperatorActed);
  return lines
    .filter(({ subject, staffId }) => subject.id === id && staffId === staff.userId)
    .map(({ action }) => action.split('.').at(-1));
}

async function pictureAt(image) {
  const picture = await stranger.getImage({ hash: image.split('/').at(-1) });
  return { contentType: picture.contentType, bytes: Buffer.from(picture.base64, 'base64') };
}

describe('products', () => {
  test('one that is added is listed for anyone, with a plain picture, and announced', async () => {
    const product = await add('  Palm  fibre ', { exemptions: ['Wet loads', ' ', 'Wet loads'] });
    expect(product).toMatchObject({
      names: { en: 'Palm fibre' },
      exemptions: ['Wet loads'],
      countPerKg: null,
    });
    expect(await listed()).toContainEqual(product);
    expect((await pictureAt(product.image)).contentType).toBe('image/svg+xml');
    expect(product).toMatchObject((await service.emitted(ProductChanged)).at(-1).product);
    await expect.poll(() => world.invalidations).toContainEqual({ topic: 'catalogue', audience: 'everyone' });
  });

  test('an edit changes what it names, and each action is audited once', async () => {
    const { id: productId } = await add('Zinc', {
      names: { en: 'Zinc', ha: 'Kwano', yo: 'Páànù' },
      description: 'Sheets',
    });
    await operator.editProduct({ productId, names: { en: 'Zinc sheets', yo: '' }, koboPerKg: 30_000 });
    await operator.editProduct({ productId, retired: true });
    await operator.editProduct({ productId, retired: true });
    const product = await operator.editProduct({ productId, retired: false });
    expect(product).toMatchObject({ version: 4, description: 'Sheets', koboPerKg: 30_000, retired: false });
    expect(product.names).toEqual({ en: 'Zinc sheets', ha: 'Kwano' });
    expect(await auditOf(productId)).toEqual(['added', 'edited', 'repriced', 'retired', 'restored']);
    expect(await pricesOf(productId)).toEqual([30_000, 25_000]);
  });

  test('a translation changes alone, and an empty one is removed', async () => {
    const ha = { description: 'Fata', exemptions: ['Mai ruwa'] };
    const { id: productId } = await add('Hides', { translations: { ha, yo: { description: '' } } });
    const edit = async (translations) => {
      await operator.editProduct({ productId, translations });
      return (await listed()).find(({ id }) => id === productId).translations;
    };
    expect(await edit({ ig: { exemptions: [] } })).toEqual({ ha });
    expect(await edit({ ha: { exemptions: [] }, yo: { description: 'Awọ' } })).toEqual({
      ha: { description: 'Fata' },
      yo: { description: 'Awọ' },
    });
    expect(await edit({ ha: { description: '' }, yo: { description: '' } })).toBeUndefined();
    expect(await auditOf(productId)).toEqual(['added', 'edited', 'edited']);
  });

  test('prices set at the same moment are all in the history, and the newest is the price', async () => {
    const { id: productId } = await add('Lead');
    await Promise.all([1, 2, 3, 4].map((koboPerKg) => operator.editProduct({ productId, koboPerKg })));
    const prices = await pricesOf(productId);
    expect(prices.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 25_000]);
    expect((await listed()).find(({ id }) => id === productId).koboPerKg).toBe(prices[0]);
  });

  test('a name belongs to one product, however it is spelt', async () => {
    const outcomes = await Promise.allSettled(
      ['Egg-shells', 'EGG SHELLS', 'égg shells'].map((name) => add(name)),
    );
    expect(outcomes.map(({ reason }) => reason?.code).toSorted()).toEqual([
      'catalogue.nameTaken',
      'catalogue.nameTaken',
      undefined,
    ]);
    const { id: productId } = await add('Feathers');
    await expect(operator.editProduct({ productId, names: { en: 'eggshells' } })).rejects.toThrow(
      'catalogue.nameTaken',
    );
  });

  test('sizes and grades are names of their own, beside a row keyed without its signs too', async () => {
    await add('Grade A+');
    await service.db
      .collection('products')
      .updateOne({ nameKey: 'gradea+' }, { $set: { nameKey: 'gradea' } });
    await migrations[0].run(service.db);
    const names = ['Grade A', 'Grade A-', 'Pipe 15 mm', 'Pipe 1.5 mm', 'Pipe 1/5 mm'];
    for (const en of names) expect((await add(en)).names).toEqual({ en });
    await expect(add('grade a+')).rejects.toThrow('catalogue.nameTaken');
  });

  test('bad input is refused with its cause', async () => {
    await expect(add('Free', { koboPerKg: 0 })).rejects.toThrow('common.moneyNotPositive');
    await expect(add('Linked', { image: '/images/none' })).rejects.toThrow('catalogue.imageNotUploaded');
    await expect(operator.editProduct({ productId: 'none' })).rejects.toThrow('catalogue.productNotFound');
    await expect(stranger.getImage({ hash: 'none' })).rejects.toThrow('catalogue.imageNotFound');
    await expect(stranger.priceHistory({ productId: 'none', cursor: 'x' })).rejects.toThrow(
      'common.malformed',
    );
  });

  test.each(['addProduct', 'editProduct', 'uploadImage', 'previewImport', 'applyImport'])(
    '%s is for operators alone',
    async (name) => {
      await expect(stranger[name]({})).rejects.toThrow('common.signInRequired');
      await expect(service.as(newCaller())[name]({})).rejects.toThrow('common.forbidden');
      await expect(service.as(newCaller('clerk'))[name]({})).rejects.toThrow('common.forbidden');
    },
  );
});

describe('pictures', () => {
  const upload = (content) => operator.uploadImage({ file: base64(content) });

  test('a photo becomes a small WebP without its metadata, stored once', async () => {
    const photo = await sharp({ create: { width: 2000, height: 3000, channels: 3, background: 'teal' } })
      .withExif({ IFD0: { Artist: 'Ada' } })
      .jpeg()
      .toBuffer();
    const { image } = await upload(photo);
    const metadata = await sharp((await pictureAt(image)).bytes).metadata();
    expect(metadata).toMatchObject({ format: 'webp', width: 640, height: 480 });
    expect(metadata.exif).toBeUndefined();
    expect(await upload(photo)).toEqual({ image });
    expect(await auditOf(image)).toEqual(['pictureUploaded']);
    expect((await add('Pictured', { image })).image).toBe(image);
  });

  test('a plain drawing is kept as it is, and one with a script is not', async () => {
    const plain = drawing('<circle r="9"/>');
    expect((await pictureAt((await upload(plain)).image)).bytes.toString()).toBe(plain);
    const scripted = await upload(drawing('<script>1</script>'));
    expect((await pictureAt(scripted.image)).contentType).toBe('image/webp');
  });

  test('what is not a picture, or too large, is refused', async () => {
    await expect(upload('Name,Price')).rejects.toThrow('catalogue.notAPicture');
    await expect(upload('\0\0\0\x18ftypheic\0\0\0\0mif1heic')).rejects.toThrow('catalogue.heic');
    await expect(upload('')).rejects.toThrow('catalogue.fileEmpty');
    await expect(
      upload(drawing('').replace('viewBox', 'width="9000" height="9000" viewBox')),
    ).rejects.toThrow('catalogue.pictureTooLarge');
    await expect(upload(Buffer.alloc(MAX_FILE_BYTES + 3))).rejects.toThrow('catalogue.fileTooLarge');
  });
});

describe('a price list', () => {
  test('changes nothing in a preview, then all of it, once', async () => {
    const { id } = await add('Tin');
    const file = base64('Name;Category;Price\ntin;;₦1,250\nWool;Raw Material;90');
    const { fingerprint, changes } = await operator.previewImport({ file });
    expect(await pricesOf(id)).toEqual([25_000]);
    expect((await operator.applyImport({ file, fingerprint })).changes).toEqual(changes);
    expect((await operator.applyImport({ file, fingerprint })).changes).toEqual([]);
    expect(await pricesOf(id)).toEqual([125_000, 25_000]);
    expect((await listed()).at(-1)).toMatchObject({
      names: { en: 'Wool' },
      category: 'raw',
      koboPerKg: 9000,
    });
    expect(await auditOf('price-list')).toEqual(['imported']);
  });

  test('with one bad row changes nothing', async () => {
    const { id } = await add('Nickel');
    await expect(
      operator.applyImport({ file: base64('Name,Price\nNickel,300\nNikel,400') }),
    ).rejects.toMatchObject({
      fields: { file: [{ params: { row: 3 } }, { code: 'catalogue.row.closeName' }] },
    });
    expect(await pricesOf(id)).toEqual([25_000]);
  });

  test('is refused once its preview is out of date', async () => {
    const { id: productId } = await add('Cobalt');
    const file = base64('Name,Price\nCobalt,300');
    const { fingerprint } = await operator.previewImport({ file });
    await operator.editProduct({ productId, koboPerKg: 40_000 });
    await expect(operator.applyImport({ file, fingerprint })).rejects.toThrow('catalogue.previewOutdated');
  });
});

test("a state's price and a storage rate are edited, imported and ended, each state with its own history", async () => {
  const { id: productId } = await add('Bismuth', { statePrices: { Kano: 240_00 }, storageKoboPerKg: 30_00 });
  await operator.editProduct({ productId, koboPerKg: 260_00 });
  const file = base64('Name,Category,Price,Oyo,Storage\nBismuth,,,270,0\nAntimony,raw,900,950,40');
  await operator.applyImport({ file });
  expect((await service.emitted(ProductChanged)).slice(-2).map(({ product }) => product)).toMatchObject([
    { names: { en: 'Antimony' }, statePrices: { Oyo: 950_00 }, storageKoboPerKg: 40_00 },
    { koboPerKg: 260_00, statePrices: { Kano: 240_00, Oyo: 270_00 }, storageKoboPerKg: 0 },
  ]);
  expect((await operator.previewImport({ file })).rateChanges).toEqual([]);

  await operator.editProduct({ productId, statePrices: { Kano: null, Oyo: null }, storageKoboPerKg: null });
  expect(JSON.stringify((await listed()).find(({ id }) => id === productId))).not.toMatch(
    /statePrices|storage/,
  );
  expect(
    await Promise.all([undefined, 'Edo', 'Kano', 'Oyo'].map((state) => pricesOf(productId, state))),
  ).toEqual([
    [260_00, 250_00],
    [260_00, 250_00],
    [260_00, 240_00],
    [260_00, 270_00, 260_00, 250_00],
  ]);
  expect((await auditOf(productId)).join()).toBe('added,set,set,repriced,set,changed,ended,ended,ended');
});
