import fc from 'fast-check';

/** The rules of a bin before its sale, said a second time and as plainly as they can be, to test the first by. */
export type Model = {
  status: 'open' | 'submitted' | 'validated' | 'sold';
  hour: number;
  submittedHour: number;
  /** By product, or by `product@state`. */
  prices: Record<string, number>;
  storage: Record<string, number>;
  /** The seller's state, the one whose prices the agent pays, and what that was at the submission. */
  states: { seller: string | undefined; agent: string; submission: string };
  soldProfit: number;
  declared: Record<string, number>;
  lines: Record<string, ModelLine>;
};

type Sack = { from: string; grams: number };

/** `grams` includes the `sacks` that were regraded into it. */
type ModelLine = { grams: number; price: number; rejected: boolean; added: boolean; sacks: Sack[] };

const productId = fc.constantFrom('pet', 'cans', 'copper');
const weightGrams = fc.oneof(fc.constantFrom(1, 125, 1000), fc.integer({ min: 1, max: 500_000 }));
const named = <Name extends string>(...names: Name[]) => fc.constantFrom(...names);

const state = named('Lagos', 'Kano');
const ownKobo = fc.option(fc.integer({ min: 1000, max: 999_999 }));

export const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ name: named('set', 'weigh', 'add'), productId, weightGrams }) },
  { weight: 2, arbitrary: fc.record({ name: named('remove', 'reject'), productId }) },
  {
    weight: 2,
    arbitrary: fc.record({ name: named('regrade'), productId, toProductId: productId, weightGrams }),
  },
  { weight: 10, arbitrary: fc.record({ name: named('submit', 'validate', 'sell') }) },
  { weight: 1, arbitrary: fc.record({ name: named('withdraw', 'decline', 'clear') }) },
  {
    weight: 2,
    arbitrary: fc.record({ name: named('price'), productId, kobo: fc.integer({ min: 1000, max: 999_999 }) }),
  },
  { weight: 3, arbitrary: fc.record({ name: named('statePrice'), productId, state, kobo: ownKobo }) },
  { weight: 1, arbitrary: fc.record({ name: named('storage'), productId, kobo: ownKobo }) },
  { weight: 1, arbitrary: fc.record({ name: named('sellerMoves', 'agentMoves'), state }) },
  { weight: 2, arbitrary: fc.record({ name: named('wait'), hours: fc.integer({ min: 1, max: 60 }) }) },
);
export type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

function priceOf({ status, states, prices }: Model, id: string): number {
  return prices[`${id}@${status === 'open' ? states.seller : states.submission}`] ?? prices[id] ?? 0;
}

const today = (model: Model, id: string, grams: number, added = false): ModelLine => ({
  grams,
  price: priceOf(model, id),
  rejected: false,
  added,
  sacks: [],
});
const weightOf = (sacks: Sack[]) => sacks.reduce((sum, { grams }) => sum + grams, 0);
const onlySacks = ({ grams, sacks }: ModelLine) => sacks.length > 0 && weightOf(sacks) === grams;
const anyAccepted = (model: Model) => Object.values(model.lines).some((line) => !line.rejected);
const isWaiting = ({ status }: Model) => status === 'submitted' || status === 'validated';

function linesNow(model: Model): Model['lines'] {
  const { status, declared, lines, hour, submittedHour } = model;
  if (status === 'open') {
    return Object.fromEntries(Object.entries(declared).map(([id, grams]) => [id, today(model, id, grams)]));
  }
  if (status !== 'submitted' || hour - submittedHour <= 48) return lines;
  return Object.fromEntries(
    Object.entries(lines).map(([id, line]) => [
      id,
      line.rejected ? line : { ...line, price: priceOf(model, id) },
    ]),
  );
}

export function totalOf(model: Model): number {
  const paid = Object.values(linesNow(model)).filter((line) => !line.rejected);
  return paid.reduce((sum, { grams, price }) => sum + Math.floor((grams * price + 500) / 1000), 0);
}

export function profitOf(model: Model): number {
  if (model.status === 'sold') return model.soldProfit;
  const stored = Object.entries(linesNow(model)).filter(([, line]) => !line.rejected);
  return Math.floor(
    stored.reduce((sum, [id, { grams }]) => sum + grams * (model.storage[id] ?? 2000), 500) / 1000,
  );
}

function setOrEnd(rates: Record<string, number>, key: string, kobo: number | null): void {
  if (kobo === null) delete rates[key];
  else rates[key] = kobo;
}

function refill([first, ...later]: Sack[], grams: number): Sack[] {
  if (!first || grams === 0) return [];
  const taken = later.length > 0 ? Math.min(first.grams, grams) : grams;
  return [{ ...first, grams: taken }, ...refill(later, grams - taken)];
}

function takeBack(model: Model, from: string): void {
  for (const [id, line] of Object.entries(model.lines)) {
    line.grams -= weightOf(line.sacks.filter((sack) => sack.from === from));
    line.sacks = line.sacks.filter((sack) => sack.from !== from);
    if (line.grams > 0) continue;
    if (line.added) delete model.lines[id];
    else line.rejected = true;
  }
}

function startAfresh(model: Model, id: string, grams: number): void {
  const sacks = model.lines[id]?.sacks ?? [];
  takeBack(model, id);
  for (const sack of sacks) {
    const source = model.lines[sack.from];
    if (source?.rejected)
      Object.assign(source, { grams: sack.grams + weightOf(source.sacks), rejected: false });
  }
  model.lines[id] = today(model, id, grams);
}

function regrade(model: Model, line: ModelLine, from: string, to: string, grams: number): void {
  const target = model.lines[to] ?? today(model, to, 0, true);
  const held = target.rejected ? { grams: 0, sacks: [] } : target;
  const moved = refill(onlySacks(line) ? line.sacks : [...line.sacks, { from, grams }], grams);
  const sacks = [...held.sacks, ...moved.filter((sack) => sack.from !== to)];
  model.lines[to] = { ...target, grams: held.grams + grams, sacks, rejected: false };
  Object.assign(line, { rejected: true, sacks: [] });
}

function sellerEdits(model: Model, id: string, grams: number | null): void {
  const line = model.lines[id];
  const same = model.declared[id] === grams && line?.grams === grams && !line.rejected;
  if (grams === null) delete model.declared[id];
  else model.declared[id] = grams;
  if (model.status === 'open' || same || (grams === null && !line)) return;
  if (grams === null) delete model.lines[id];
  else startAfresh(model, id, grams);
  model.status = anyAccepted(model) ? 'submitted' : 'open';
}

function agentAmends(model: Model, action: Step & { productId: string }): void {
  const line = model.lines[action.productId];
  if (action.name === 'add' && !line) {
    model.lines[action.productId] = today(model, action.productId, action.weightGrams, true);
  } else if (action.name === 'add' && line && !line.rejected && onlySacks(line)) {
    line.grams += action.weightGrams;
  } else if ((action.name === 'add' || action.name === 'weigh') && line) {
    const grams = action.weightGrams + (onlySacks(line) ? 0 : weightOf(line.sacks));
    if (line.grams === grams && !line.rejected) return;
    if (onlySacks(line)) line.sacks = refill(line.sacks, grams);
    else if (line.rejected) takeBack(model, action.productId);
    Object.assign(line, { grams, rejected: false });
  } else if (!line || line.rejected) {
    return;
  } else if (action.name === 'regrade') {
    if (action.toProductId === action.productId) return;
    regrade(model, line, action.productId, action.toProductId, action.weightGrams);
  } else {
    line.rejected = true;
  }
  model.status = 'submitted';
}

function moves(model: Model, name: string): void {
  if (name === 'submit' && model.status === 'open' && Object.keys(model.declared).length > 0) {
    model.states.submission = model.states.agent;
    Object.assign(model, { status: 'submitted', submittedHour: model.hour });
    model.lines = Object.fromEntries(
      Object.entries(model.declared).map(([id, grams]) => [id, today(model, id, grams)]),
    );
  }
  if (name === 'validate' && model.status === 'submitted' && anyAccepted(model)) {
    Object.assign(model, { lines: linesNow(model), status: 'validated' });
  }
  if (name === 'sell' && model.status === 'validated')
    Object.assign(model, { soldProfit: profitOf(model), status: 'sold' });
  if (name === 'clear') model.declared = {};
  if (['withdraw', 'decline', 'clear'].includes(name)) model.status = 'open';
}

/** A step that the rules refuse changes nothing. */
export function follow(model: Model, action: Step): void {
  if (action.name === 'wait') model.hour += action.hours;
  else if (action.name === 'price') model.prices[action.productId] = action.kobo;
  else if (action.name === 'statePrice')
    setOrEnd(model.prices, `${action.productId}@${action.state}`, action.kobo);
  else if (action.name === 'storage') setOrEnd(model.storage, action.productId, action.kobo);
  else if (action.name === 'sellerMoves') model.states.seller = action.state;
  else if (action.name === 'agentMoves') model.states.agent = action.state;
  else if (model.status === 'sold') return;
  else if (action.name === 'set') sellerEdits(model, action.productId, action.weightGrams);
  else if (action.name === 'remove') sellerEdits(model, action.productId, null);
  else if (!('productId' in action)) moves(model, action.name);
  else if (isWaiting(model)) agentAmends(model, action);
}
