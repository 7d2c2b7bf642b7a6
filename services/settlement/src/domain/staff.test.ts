import type { StaffRole } from '@tunlo/contracts/caller';
import { addMs, DAY_MS, HOUR_MS } from '@tunlo/units/time';
import { expect, test } from 'vitest';
import { type Approval, obstacleFor } from './approval.ts';
import { NOW } from './sales.fixtures.ts';
import { appointed, boundKobo, type Member, memberIn, newMember, usedKobo, withUse } from './staff.ts';

const SETTING_KOBO = 1000_00;

type Step = [id: string, role: StaffRole | null, byId?: string, atHour?: number];

const hour = (count: number) => addMs(NOW, count * HOUR_MS);

/** Ada is the first operator. */
function after(steps: readonly Step[], settingKobo: number | null = SETTING_KOBO): Member[] {
  return [['ada', 'operator'] as Step, ...steps].reduce<Member[]>(
    (staff, [id, role, byId = null, atHour = 0], index) => {
      const member = appointed({ id, version: index + 1, role, byId }, staff, settingKobo, hour(atHour));
      return [...staff.filter((each) => each.id !== id), member];
    },
    [],
  );
}

const bola: Step = ['bola', 'operator'];

// biome-ignore format: it reads as a table
test.for<[string, Step[], number]>([
  ['by a command',                          [bola, ['new', 'clerk']],                                      SETTING_KOBO],
  ['by a sole operator',                    [['new', 'clerk', 'ada']],                                     SETTING_KOBO],
  ['where there is another operator',       [bola, ['new', 'clerk', 'ada']],                               0],
  ['and then by a command',                 [bola, ['new', 'clerk', 'ada'], ['new', 'clerk']],             SETTING_KOBO],
  ['from clerk to operator',                [bola, ['new', 'clerk'], ['new', 'operator', 'ada']],          0],
  ['from operator to clerk',                [bola, ['new', 'operator'], ['new', 'clerk', 'ada']],          SETTING_KOBO],
  ['just after removing the other',         [bola, ['bola', null, 'ada'], ['new', 'clerk', 'ada', 23]],    0],
  ['a day after removing the other',        [bola, ['bola', null, 'ada'], ['new', 'clerk', 'ada', 24]],    SETTING_KOBO],
  ['by an appointee with nobody else left', [bola, ['pup', 'operator', 'ada'], ['ada', null], ['bola', null], ['new', 'clerk', 'pup']], 0],
])('the bound of someone appointed %s', ([, steps, expectedKobo]) => {
  expect(boundKobo(memberIn(after(steps), 'new'), SETTING_KOBO)).toBe(expectedKobo);
});

test('without the setting nobody has a bound, and an appointment needs no approval', () => {
  const member = memberIn(after([bola, ['new', 'operator', 'ada']], null), 'new');
  expect([member.approved, boundKobo(member, null), boundKobo(newMember('unheard'), null)]).toEqual([
    true,
    null,
    null,
  ]);
});

test.for<[number, number | null, number]>([
  [100_00, SETTING_KOBO, 100_00],
  [100_00, null, 100_00],
  [9000_00, SETTING_KOBO, SETTING_KOBO],
])(
  'a change of role takes a bound of %i, with the setting at %s, to %i',
  ([ownBoundKobo, settingKobo, expectedKobo]) => {
    const staff = after([bola]).map((member) => ({ ...member, ownBoundKobo }));
    const clerk = appointed({ id: 'ada', version: 9, role: 'clerk', byId: 'ada' }, staff, settingKobo, NOW);
    expect(boundKobo(clerk, settingKobo)).toBe(expectedKobo);
  },
);

const puppets: Step[] = [bola, ['pup', 'operator', 'ada'], ['pet', 'clerk', 'pup']];

// biome-ignore format: it reads as a table
test.for<[string, Step[], string, number, string | undefined]>([
  ["a colleague's",                          [bola],                                   'bola', 0,  undefined],
  ['her own, with a colleague',              [bola],                                   'ada',  48, 'approvalOwn'],
  ['her own, alone, within 24 hours',        [],                                       'ada',  23, 'approvalTooSoon'],
  ['her own, alone, after 24 hours',         [['cy', 'clerk']],                        'ada',  24, undefined],
  ['her own, having just removed the other', [bola, ['bola', null, 'ada', 30]],        'ada',  53, 'approvalOwn'],
  ["her appointee's appointee's",            puppets,                                  'pet',  48, 'approvalOwn'],
  ['that of an appointee whom she removed',  [...puppets, ['pup', null, 'ada']],       'pup',  48, 'approvalOwn'],
  ['that of someone not yet heard of',       [bola],                                   'who',  0,  'approvalEarly'],
])('an operator deciding %s', ([, steps, askedById, atHour, expected]) => {
  const approval = { askedById, askedAt: NOW, partyIds: ['seller'] } as Approval;
  const obstacle = (partyIds: string[]) =>
    obstacleFor('ada', { ...approval, partyIds }, after(steps), hour(atHour))?.code.replace('settlement.', '');
  expect([obstacle(['seller']), obstacle(['ada'])]).toEqual([expected, 'ownMoney']);
});

test('what was let out counts for 24 hours, and takes one row a minute', () => {
  const member = [NOW, addMs(NOW, 1), hour(5)].reduce((each, at) => withUse(each, 100, at), newMember('ada'));
  expect(member.used).toHaveLength(2);
  expect([hour(23), addMs(NOW, DAY_MS + 1), hour(29)].map((at) => usedKobo(member, at))).toEqual([
    300, 100, 0,
  ]);
});
