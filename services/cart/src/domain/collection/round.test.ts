import { dayHalves } from '@tunlo/contracts/cart/collection';
import { distanceMetres, type Point } from '@tunlo/nigeria/distance';
import { lgasOf } from '@tunlo/nigeria/places';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nearestFirst, planRound, type Visit } from './round.ts';

const seeded = { seed: 17, numRuns: 150 };
const base = { lat: 6.6, lng: 3.35 };

const pin = fc.record({
  lat: fc.integer({ min: 6400, max: 6700 }).map((n) => n / 1000),
  lng: fc.integer({ min: 3200, max: 3600 }).map((n) => n / 1000),
});

const visitOf = (location: Point | null, index: number, more = {}): Visit => ({
  id: `bin${index}`,
  collection: { state: 'Lagos', lga: 'Ikeja', window: 'morning', location, ...more },
});

const days = fc
  .array(
    fc.record({
      location: fc.option(pin, { freq: 2 }),
      lga: fc.constantFrom(...lgasOf('Lagos').slice(0, 4)),
      window: fc.constantFrom(...dayHalves),
    }),
    { maxLength: 25, size: 'max' },
  )
  .map((all) => all.map((each, index) => visitOf(each.location, index, each)));

const lengthOf = (way: Point[]) =>
  way.reduce((sum, to, index) => sum + distanceMetres(way[index - 1] ?? base, to), 0);

const wayThrough = (pins: Point[]) =>
  planRound(
    base,
    pins.map((each, index) => visitOf(each, index)),
  ).map(({ collection }) => collection.location as Point);

test('a round makes each visit once, mornings first, in whatever order they are given', () => {
  fc.assert(
    fc.property(days, (visits) => {
      const round = planRound(base, visits);
      expect(round.map(({ id }) => id).sort()).toEqual(visits.map(({ id }) => id).sort());
      expect(round.map(({ collection }) => collection.window).join()).not.toContain('afternoon,morning');
      expect(planRound(base, visits.toReversed())).toEqual(round);
    }),
    seeded,
  );
});

test('in each half of the day, the visits with no pin in one LGA follow one another', () => {
  fc.assert(
    fc.property(days, (visits) => {
      const areas = planRound(base, visits).map(({ id, collection: { location, lga, window } }) =>
        location ? id : lga + window,
      );
      const runs = areas.filter((area, index) => area !== areas[index - 1]);
      expect(new Set(runs).size).toBe(runs.length);
    }),
    seeded,
  );
});

test('it is never longer than nearest first, and reversing no stretch of it shortens it', () => {
  fc.assert(
    fc.property(fc.array(pin, { maxLength: 10 }), (pins) => {
      const way = wayThrough(pins);
      const reversals = way.flatMap((_, from) =>
        way
          .slice(from)
          .map((_, more) => way.toSpliced(from, more + 1, ...way.slice(from, from + more + 1).reverse())),
      );
      const rivals = [nearestFirst(base, pins), ...reversals];
      expect(lengthOf(way)).toBeLessThanOrEqual(Math.min(...rivals.map(lengthOf)));
    }),
    seeded,
  );
});

test('it does not leave one stop behind, to cross town for at the end', () => {
  const north = (km: number) => ({ ...base, lat: base.lat + km / 111 });
  const pins = [1, 3, 6, -2].map(north);
  expect(nearestFirst(base, pins)).toEqual(pins);
  expect(wayThrough(pins)).toEqual([-2, 1, 3, 6].map(north));
});

test('a visit with no pin is placed by its LGA', () => {
  const visits = ['Epe', 'Ikeja', 'Ikorodu'].map((lga, index) => visitOf(null, index, { lga }));
  expect(planRound(base, visits).map(({ collection }) => collection.lga)).toEqual([
    'Ikeja',
    'Ikorodu',
    'Epe',
  ]);
});
