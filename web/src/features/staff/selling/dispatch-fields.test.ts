import { checkInput, WHOLE_INPUT } from '@tunlo/contracts/problems';
import { expect, test } from 'vitest';
import { dispatchForm } from './dispatch-fields.ts';

const goods = ['pet', 'tin'].map((productId) => ({
  productId,
  name: productId,
  weightGrams: 200_000,
  koboPerKg: 1,
}));
const schema = dispatchForm({ depot: { id: 'ikeja', name: 'Ikeja' }, goods });
const read = (lines: object) => checkInput(schema, { buyerId: 'b', vehicle: ' ', lines });

test('only what is filled in leaves, read as people type it', () => {
  const lines = {
    pet: { kg: '150,5kg', price: '₦1,400' },
    tin: { kg: ' ', price: '' },
    gone: { kg: '1', price: '1' },
  };
  const items = [{ productId: 'pet', weightGrams: 150_500, koboPerKg: 1400_00 }];
  expect(read(lines)).toEqual({ ok: true, value: { depotId: 'ikeja', buyerId: 'b', vehicle: '', items } });
});

test.each([
  [{}, WHOLE_INPUT, 'settlement.selling.noItems'],
  [{ pet: { kg: '200.001', price: '400' } }, 'lines.pet.kg', 'stock.notEnough'],
  [{ pet: { kg: '5' } }, 'lines.pet.price', 'common.moneyMissing'],
  [{ tin: { price: '5' } }, 'lines.tin.kg', 'common.weightMissing'],
])('%j is refused at "%s"', (lines, field, code) => {
  expect(read(lines)).toMatchObject({ fields: { [field]: [{ code }] } });
});
