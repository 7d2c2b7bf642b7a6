import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { languages } from '@tunlo/contracts/languages';
import { describe, expect, it } from 'vitest';

const ENGLISH_ONLY = /^(staff\/|screens\/(operator|books|invoices|stock)\.)/;

function flatten(key: string, value: unknown): [string, string][] {
  if (typeof value === 'string') return [[key, value]];
  return Object.entries(value as object).flatMap(([name, inner]) => flatten(`${key}.${name}`, inner));
}

function textsOf(language: string): Map<string, string> {
  const folder = join(import.meta.dirname, '../locales', language);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.json'),
  );
  return new Map(
    files.flatMap((file) =>
      flatten(file.replace('.json', ''), JSON.parse(readFileSync(join(folder, file), 'utf8'))),
    ),
  );
}

const placeholdersIn = (text = '') => (text.match(/{{.*?}}|<\/?\w+>/g) ?? []).sort().join();
const english = textsOf('en');

describe.each(languages)('%s', (language) => {
  const texts = textsOf(language);
  const keysWhere = (isWrong: (text: string, key: string) => boolean) =>
    [...texts].filter(([key, text]) => isWrong(text, key)).map(([key]) => key);
  const wanted = new Set([...english.keys()].filter((key) => language === 'en' || !ENGLISH_ONLY.test(key)));

  it('has no missing key', () => {
    expect([...wanted].filter((key) => !texts.get(key)?.trim())).toEqual([]);
  });

  it('has no extra key', () => {
    expect(keysWhere((_, key) => !wanted.has(key))).toEqual([]);
  });

  it('keeps every placeholder as it is in English', () => {
    expect(keysWhere((text, key) => placeholdersIn(text) !== placeholdersIn(english.get(key)))).toEqual([]);
  });

  // A browser that does not know a language's rules uses those of English, so `one` is always needed.
  it('has every plural form', () => {
    const forms = ['one', ...new Intl.PluralRules(language).resolvedOptions().pluralCategories];
    const stems = [...texts.keys()].flatMap((key) => /^(.*)_(one|other)$/.exec(key)?.[1] ?? []);
    const needed = stems.flatMap((stem) => forms.map((form) => `${stem}_${form}`));
    expect(needed.filter((key) => !texts.has(key))).toEqual([]);
  });

  it('writes accented letters in one way', () => {
    expect(keysWhere((text) => text !== text.normalize('NFC'))).toEqual([]);
  });
});
