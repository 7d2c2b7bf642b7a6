import { expect, type Page } from '@playwright/test';
import { GRAMS_PER_KG, plainKg } from '@tunlo/units/weight';
import fc from 'fast-check';
import { type Counter, expectSaved, type Goods, goods, weightBox } from './counter.ts';
import { button } from './locators.ts';
import { setSignal } from './phone.ts';

type Edit = { name: Goods; offline: boolean } & (
  | { how: 'tap'; times: number }
  | { how: 'type'; grams: number; after: 'enter' | 'go on'; slipFirst: boolean }
);

type Who = 'seller' | 'agent';

export type Move =
  | { kind: 'edit'; who: Who; edit: Edit }
  | { kind: 'reload' | 'back'; who: Who }
  | { kind: 'pick'; payment: string }
  | { kind: 'validate' };

const place = { name: fc.constantFrom(...goods), offline: fc.boolean() };

const anyEdit: fc.Arbitrary<Edit> = fc.oneof(
  fc.record({ ...place, how: fc.constant('tap'), times: fc.integer({ min: 1, max: 3 }) }),
  fc.record({
    ...place,
    how: fc.constant('type'),
    // Near enough to one another that the agent is never asked whether one is a slip.
    grams: fc.integer({ min: 8000, max: 14_000 }),
    after: fc.constantFrom('enter', 'go on'),
    slipFirst: fc.boolean(),
  }),
);

export function movesOf(who: Who): fc.Arbitrary<Move> {
  return fc.oneof(
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('edit'), who: fc.constant(who), edit: anyEdit }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('reload', 'back'), who: fc.constant(who) }) },
  );
}

export function movesAtCounter(payments: string[]): fc.Arbitrary<Move> {
  return fc.oneof(
    { weight: 3, arbitrary: movesOf('seller') },
    { weight: 3, arbitrary: movesOf('agent') },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('pick'), payment: fc.constantFrom(...payments) }) },
  );
}

/** Any change of weight undoes a validation. */
function note({ entered }: Counter, edit: Edit): void {
  const before = entered.grams[edit.name];
  entered.grams[edit.name] = edit.how === 'tap' ? before + edit.times * GRAMS_PER_KG : edit.grams;
  if (entered.status === 'validated' && entered.grams[edit.name] !== before) entered.status = 'submitted';
}

/** A slip is a weight that can be read two ways. The screen's next action must stop at it. */
async function type(page: Page, edit: Edit & { how: 'type' }, nextAction: RegExp): Promise<void> {
  const box = weightBox(page, edit.name);
  const action = page.getByRole('main').getByText(nextAction);
  if (edit.slipFirst && (await action.isVisible())) {
    await box.fill('1,500');
    await box.press('Enter');
    await action.click();
    await expect(box).toBeFocused();
  }
  await box.fill(plainKg(edit.grams));
}

async function sellerEdits(counter: Counter, edit: Edit): Promise<void> {
  const { sellerPage: page, entered } = counter;
  const home = page.url();
  const wasValidated = entered.status === 'validated';
  await page.getByRole('link', { name: /^Your bin, / }).click();
  await expect(weightBox(page, edit.name)).toHaveValue(plainKg(entered.grams[edit.name]));
  const add = button(page, `Add ${edit.name} to bin`);
  if (edit.how === 'tap') {
    await page.getByRole('link', { name: 'Add more products' }).click();
    // The banner's code comes last, and must not meet a lost signal.
    await page.getByRole('main').locator('a[href$="agentRegistration"]').waitFor();
  }
  if (edit.offline) await setSignal(page, false);

  if (edit.how === 'tap') await add.click();
  else {
    await type(page, edit, /^(Get an Agent|view sell status)$/);
    // Back has no room for the question that a validated bin asks.
    if (edit.after === 'enter' || wasValidated) await page.keyboard.press('Enter');
  }
  note(counter, edit);
  const undoes = wasValidated && entered.status !== 'validated';
  if (undoes) await button(page, 'Change the bin').click();
  if (edit.how === 'tap' && edit.times > 1) await add.click({ clickCount: edit.times - 1 });
  while (page.url() !== home) await page.goBack();

  if (!edit.offline) return;
  await expect(page.getByText(/waiting to be sent/)).toBeVisible();
  await setSignal(page, true);
  await expect(page.getByText(/waiting to be sent/)).toBeHidden();
  // A change that had to wait is asked about again before it undoes a validation.
  if (undoes) await button(page, 'Make these changes').click();
}

async function validate(counter: Counter): Promise<void> {
  if (counter.entered.status !== 'submitted') return;
  await button(counter.agentPage, 'Validate Product').click();
  counter.entered.status = 'validated';
  await expectSaved(counter);
}

async function agentEdits(counter: Counter, edit: Edit): Promise<void> {
  const { agentPage: page, entered } = counter;
  const mayValidate = entered.status === 'submitted' && !edit.offline;
  if (edit.offline) await setSignal(page, false);
  note(counter, edit);
  if (edit.how === 'tap') await button(page, `Increase ${edit.name}`).click({ clickCount: edit.times });
  else {
    await type(page, edit, /^Validate Product$/);
    await (edit.after === 'go on' && mayValidate ? validate(counter) : page.keyboard.press('Enter'));
  }
  if (!edit.offline) return;
  await expect(page.getByText('Not saved yet: no connection.')).toBeVisible();
  await setSignal(page, true);
}

export async function play(counter: Counter, move: Move): Promise<void> {
  if (move.kind === 'validate') return validate(counter);
  if (move.kind === 'edit') return (move.who === 'seller' ? sellerEdits : agentEdits)(counter, move.edit);
  if (move.kind === 'pick') {
    await validate(counter);
    counter.entered.payment = move.payment;
    return counter.sellerPage.getByRole('radio', { name: move.payment }).check();
  }
  const page = move.who === 'seller' ? counter.sellerPage : counter.agentPage;
  if (move.kind === 'reload') await page.reload();
  else {
    await page.goBack();
    await page.goForward();
  }
}
