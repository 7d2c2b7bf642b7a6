import fc from 'fast-check';

/** The rules of a bin before its sale, said a second time and as plainly as they can be, to test the first by. */
export type Model = {
  status: 'open' | 'submitted' | 'validated' | 'sold';
  hour: number;
  submittedHour: number;
  prices: Record<string, number>;
  declared: Record<string, number>;
  lines: Record<string, { grams: number; price: number; rejected: boolean }>;
};

const productId = fc.constantFrom('pet', 'cans', 'copper');
const weightGrams = fc.oneof(fc.constantFrom(1, 125, 1000), fc.integer({ min: 1, max: 500_000 }));
const named = <Name extends string>(...names: Name[]) => fc.constantFrom(...names);

export const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ name: named('set', 'weigh', 'add'), productId, weightGrams }) },
  { weight: 2, arbitrary: fc.record({ name: named('remove', 'reject'), productId }) },
  {
    weight: 2,
    arbitrary: fc.record({ name: named('regrade'), productId, toProductId: productId, weightGrams }),
  },
  { weight: 7, arbitrary: fc.record({ name: named('submit', 'validate', 'sell') }) },
  { weight: 1, arbitrary: fc.record({ name: named('withdraw', 'decline', 'clear') }) },
  {
    weight: 2,
    arbitrary: fc.record({ name: named('price'), productId, kobo: fc.integer({ min: 1000, max: 999_999 }) }),
  },
  { weight: 2, arbitrary: fc.record({ name: named('wait'), hours: fc.integer({ min: 1, max: 60 }) }) },
);
export type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

const today = (model: Model, id: string, grams: number) => ({
  grams,
  price: model.prices[id] ?? 0,
  rejected: false,
});
const anyAccepted = (model: Model) => Object.values(model.lines).some((line) => !line.rejected);
const isWaiting = ({ status }: Model) => status === 'submitted' || status === 'validated';

function linesNow(model: Model): Model['lines'] {
  const { status, declared, lines, hour, submittedHour } = model;
  if (status === 'open') {
    return Object.fromEntries(Object.entries(declared).map(([id, grams]) => [id, today(model, id, grams)]));
  }
  if (status !== 'submitted' || hour - submittedHour <= 48) return lines;
  return Object.fromEntries(
    Object.entries(lines).map(([id, line]) => [id, line.rejected ? line : today(model, id, line.grams)]),
  );
}

export function totalOf(model: Model): number {
  const paid = Object.values(linesNow(model)).filter((line) => !line.rejected);
  return paid.reduce((sum, { grams, price }) => sum + Math.floor((grams * price + 500) / 1000), 0);
}

function sellerEdits(model: Model, id: string, grams: number | null): void {
  const line = model.lines[id];
  const same = model.declared[id] === grams && line?.grams === grams && !line.rejected;
  if (grams === null) delete model.declared[id];
  else model.declared[id] = grams;
  if (model.status === 'open' || same || (grams === null && !line)) return;
  if (grams === null) delete model.lines[id];
  else model.lines[id] = today(model, id, grams);
  model.status = anyAccepted(model) ? 'submitted' : 'open';
}

function agentAmends(model: Model, action: Step & { productId: string }): void {
  const line = model.lines[action.productId];
  if (action.name === 'add' && !line) {
    model.lines[action.productId] = today(model, action.productId, action.weightGrams);
  } else if ((action.name === 'add' || action.name === 'weigh') && line) {
    if (line.grams === action.weightGrams && !line.rejected) return;
    Object.assign(line, { grams: action.weightGrams, rejected: false });
  } else if (!line || line.rejected) {
    return;
  } else if (action.name === 'regrade') {
    if (action.toProductId === action.productId) return;
    const target = model.lines[action.toProductId] ?? today(model, action.toProductId, 0);
    const grams = action.weightGrams + (target.rejected ? 0 : target.grams);
    model.lines[action.toProductId] = { ...target, grams, rejected: false };
    line.rejected = true;
  } else {
    line.rejected = true;
  }
  model.status = 'submitted';
}

function moves(model: Model, name: string): void {
  if (name === 'submit' && model.status === 'open' && Object.keys(model.declared).length > 0) {
    Object.assign(model, { lines: linesNow(model), status: 'submitted', submittedHour: model.hour });
  }
  if (name === 'validate' && model.status === 'submitted' && anyAccepted(model)) {
    Object.assign(model, { lines: linesNow(model), status: 'validated' });
  }
  if (name === 'sell' && model.status === 'validated') model.status = 'sold';
  if (name === 'clear') model.declared = {};
  if (['withdraw', 'decline', 'clear'].includes(name)) model.status = 'open';
}

/** A step that the rules refuse changes nothing. */
export function follow(model: Model, action: Step): void {
  if (action.name === 'wait') model.hour += action.hours;
  else if (action.name === 'price') model.prices[action.productId] = action.kobo;
  else if (model.status === 'sold') return;
  else if (action.name === 'set') sellerEdits(model, action.productId, action.weightGrams);
  else if (action.name === 'remove') sellerEdits(model, action.productId, null);
  else if (!('productId' in action)) moves(model, action.name);
  else if (isWaiting(model)) agentAmends(model, action);
}
