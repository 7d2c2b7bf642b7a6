import { describe, expect, it } from 'vitest';
import { distanceMetres } from './distance.ts';
import { centreOf, isInNigeria, lgaNamedIn, lgasOf, parsePlace } from './places.ts';
import { parseState, states } from './states.ts';

const everyPlace = states.flatMap((state) => lgasOf(state).map((lga) => ({ state, lga })));

describe('states', () => {
  it.each([
    [' lagos state ', 'Lagos'],
    ['Akwa-Ibom', 'Akwa Ibom'],
    ['Ọ̀yọ́', 'Oyo'],
    ['Nassarawa', 'Nasarawa'],
    ['Niger State, Nigeria', 'Niger'],
    ['Abuja', 'Federal Capital Territory'],
    ['F.C.T.', 'Federal Capital Territory'],
    ['Abuja (FCT)', 'Federal Capital Territory'],
  ])('reads %s as %s', (typed, state) => {
    expect(parseState(typed)).toEqual({ ok: true, value: state });
  });

  it.each([
    [' ', 'nigeria.stateRequired'],
    ['Accra', 'nigeria.stateUnknown'],
    ['State', 'nigeria.stateUnknown'],
    ['constructor', 'nigeria.stateUnknown'],
  ])('refuses "%s"', (typed, code) => {
    expect(parseState(typed)).toMatchObject({ ok: false, problem: { code } });
  });
});

describe('places', () => {
  it('has 774 LGAs in 37 states, each read back as itself and lying in the country', () => {
    expect([states.length, everyPlace.length]).toEqual([37, 774]);
    for (const place of everyPlace) {
      expect(parsePlace(place)).toEqual({ ok: true, value: place });
      expect(isInNigeria(centreOf(place))).toBe(true);
    }
  });

  it.each([
    ['Lagos', 'ikeja L.G.A.', 'Ikeja'],
    ['Lagos', 'Eti Osa Local Government Area', 'Eti-Osa'],
    ['Lagos', 'Shomolu', 'Somolu'],
    ['FCT', 'AMAC', 'Abuja Municipal'],
    ['Abuja', 'Abuja Municipal Area Council', 'Abuja Municipal'],
    ['Oyo', 'Ogbomosho North', 'Ogbomoso North'],
    ['Rivers', 'obio-akpor', 'Obio/Akpor'],
    ['Kaduna', 'Jema’a', "Jema'a"],
    ['Kano', 'Nassarawa', 'Nasarawa'],
  ])('reads %s, %s', (state, typed, lga) => {
    expect(parsePlace({ state, lga: typed })).toMatchObject({ ok: true, value: { lga } });
  });

  it('refuses an LGA of another state, and names the state', () => {
    expect(parsePlace({ state: 'kano', lga: 'Ikeja' })).toEqual({
      ok: false,
      problem: { code: 'nigeria.lgaUnknown', params: { state: 'Kano' } },
    });
  });

  it('tells Surulere in Lagos from Surulere in Oyo', () => {
    const lagos = centreOf({ state: 'Lagos', lga: 'Surulere' });
    const oyo = centreOf({ state: 'Oyo', lga: 'Surulere' });
    expect(distanceMetres(lagos, oyo)).toBeGreaterThan(150_000);
  });

  it('measures a degree of latitude as 111 km', () => {
    expect(distanceMetres({ lat: 6, lng: 3 }, { lat: 7, lng: 3 })).toBe(111_195);
  });
});

it.each([
  ['12 Allen Avenue,IKEJA.', 'Ikeja'],
  ['5 Ikorodu Road, Mushin', 'Mushin'],
  ['Plot 3, eti osa', 'Eti-Osa'],
  ['1 Epetedo Street', undefined],
  ['', undefined],
])('the LGA of Lagos that %j names is %s', (address, lga) => {
  expect(lgaNamedIn('Lagos', address)).toBe(lga);
});
