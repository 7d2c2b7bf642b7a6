import { parseTimeOfDay, workingHours } from '@tunlo/contracts/agent/hours';
import { everyDay, weekdays } from '@tunlo/contracts/agent/week';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOpen } from './hours.ts';
import { emptyTally, ratingOf, trackRecordOf } from './track-record.ts';
import { steadyGapOf } from './weight-check.ts';

const MONDAY_IN_LAGOS = '2027-01-03T23:00:00.000Z';
const lagos = (dayAndTime: string) => new Date(`2027-01-${dayAndTime}+01:00`).toISOString();
const custom = (open: string, close: string) => ({ status: 'custom' as const, open, close });

describe('working hours', () => {
  it.each([
    ['04T19:59', false],
    ['04T20:00', true],
    ['05T01:00', true],
    ['05T02:00', false],
    ['04T01:00', false],
  ])('Monday 20:00 to 02:00, on January %s in Lagos: open is %s', (at, open) => {
    expect(isOpen(workingHours.parse({ Monday: custom('20:00', '02:00') }), lagos(at))).toBe(open);
  });

  it("carries Sunday's night into Monday", () => {
    const hours = workingHours.parse({ Sunday: custom('8pm', '2am') });
    expect([isOpen(hours, lagos('04T01:00')), isOpen(hours, lagos('04T02:00'))]).toEqual([true, false]);
  });

  it('starts a 24-hour day at midnight in Lagos, not in UTC', () => {
    const hours = workingHours.parse({ Monday: { status: '24hours' } });
    expect(isOpen(hours, MONDAY_IN_LAGOS)).toBe(true);
    expect(isOpen(hours, '2027-01-04T23:00:00.000Z')).toBe(false);
  });

  it('is open from the opening time for exactly as long as the shift lasts', () => {
    const clock = (minute: number) => new Date(minute * MINUTE_MS).toISOString().slice(11, 16);
    const shift = { day: fc.nat(6), start: fc.nat(1439), length: fc.integer({ min: 1, max: 1439 }) };
    fc.assert(
      fc.property(fc.record(shift), fc.nat(10_079), ({ day, start, length }, later) => {
        const hours = everyDay((name) =>
          name === weekdays[day]
            ? custom(clock(start), clock(start + length))
            : { status: 'closed' as const },
        );
        const openAfter = (minutes: number) =>
          isOpen(hours, addMs(MONDAY_IN_LAGOS, (day * 1440 + start + minutes) * MINUTE_MS));
        expect([0, length - 1, length, later].map(openAfter)).toEqual([true, true, false, later < length]);
      }),
      { seed: 7 },
    );
  });

  it.each([
    ['8', '08:00'],
    [' 8:30 ', '08:30'],
    ['17.30', '17:30'],
    ['17:00:00', '17:00'],
    ['5:00PM', '17:00'],
    ['12 a.m.', '00:00'],
    ['12pm', '12:00'],
    ['24:00', '00:00'],
  ])('reads the time "%s"', (typed, value) => {
    expect(parseTimeOfDay(typed)).toEqual({ ok: true, value });
  });

  it.each(['24:30', '13pm', '8:60', 'noon', '-1'])('refuses the time "%s"', (typed) => {
    expect(parseTimeOfDay(typed)).toMatchObject({ ok: false, problem: { code: 'agent.timeInvalid' } });
  });
});

describe('the track record', () => {
  const timings = (...times: number[]) => times.map((ms) => ({ binId: 'bin', soldAt: MONDAY_IN_LAGOS, ms }));

  it('starts empty, with a rating of 0', () => {
    expect(trackRecordOf(emptyTally)).toEqual({ sales: 0, usualWeighMs: null, usualPayMs: null });
    expect(ratingOf(emptyTally)).toEqual({ average: 0, count: 0 });
  });

  it('is not moved by one slow sale', () => {
    const tally = { ...emptyTally, weighings: timings(900_000, 20, 100), payments: timings(10, 30) };
    expect(trackRecordOf(tally)).toMatchObject({ usualWeighMs: 100, usualPayMs: 20 });
  });

  it('rounds the rating to one decimal', () => {
    expect(ratingOf({ ...emptyTally, stars: 14, ratings: 3 })).toEqual({ average: 4.7, count: 3 });
  });
});

describe('kg bought against kg received', () => {
  it.each([
    [[900, 950, 970], 'short'],
    [[1100, 1050, 1030, 1000], 'over'],
    [[0, 0], null],
    [[985, 980, 990], null],
    [[900, 1100, 900, 1100, 900, 1100], null],
    [[900, 900, 900, 1000, 1000, 1000], null],
  ])('loads of 1000 g that weigh %j are %s', (weights, gap) => {
    const loads = weights.map((receivedGrams) => ({
      id: 'load',
      boughtGrams: 1000,
      receivedGrams,
      receivedAt: MONDAY_IN_LAGOS,
    }));
    expect(steadyGapOf(loads)).toBe(gap);
  });

  it('reads 4 kg of cans short and 7.5 kg of cartons over as short', () => {
    const value = { boughtKobo: 20_000_00, shortfallKobo: 3600_00 };
    const load = {
      id: 'load',
      boughtGrams: 95_000,
      receivedGrams: 98_500,
      receivedAt: MONDAY_IN_LAGOS,
      value,
    };
    expect(steadyGapOf([load, load, load])).toBe('short');
  });
});
