import { fingerprintKeyOf } from '@tunlo/service-kit/sealer';
import { privateKeySetting } from '@tunlo/service-kit/settings';
import { reconcilerToken } from '@tunlo/service-kit/tokens';
import type { Settings } from './deployment-files.ts';
import type { Keys } from './keys.ts';

/** The settings of each process, by its name. One that a step empties is to be removed. */
export type Files = Record<string, Settings>;

/** Each key that processes check with, and the setting that lists the others that they accept. */
const OTHERS = { JWT_PUBLIC_KEY: 'OTHER_JWT_PUBLIC_KEYS', SEAL_KEY: 'OTHER_SEAL_KEYS' } as const;

type Ring = { current: string; others: string[] };
type Name = keyof typeof OTHERS;

function changeRings(settings: Settings, change: (ring: Ring, name: Name) => Ring): Settings {
  const changed = { ...settings };
  for (const name of Object.keys(OTHERS) as Name[]) {
    const held = settings[name];
    if (!held) continue;
    const listed = settings[OTHERS[name]]?.split(',').filter(Boolean) ?? [];
    const { current, others } = change({ current: held, others: listed }, name);
    changed[name] = current;
    changed[OTHERS[name]] = [...new Set(others)].filter((key) => key !== current).join(',');
  }
  return changed;
}

function mapFiles(files: Files, change: (settings: Settings, process: string) => Settings): Files {
  return Object.fromEntries(Object.entries(files).map(([name, settings]) => [name, change(settings, name)]));
}

/** Every process learns to accept the next keys, before any uses them. Fingerprints stay under the key that they have. */
export function addKeys(files: Files, next: Keys): Files {
  return mapFiles(files, (settings, process) => {
    const given = process === 'catalogue' ? { ...settings, SEAL_KEY: '' } : settings;
    const { SEAL_KEY, FINGERPRINT_KEY } = given;
    return {
      ...changeRings(given, ({ current, others }, name) => ({ current, others: [...others, next[name]] })),
      ...(SEAL_KEY && { FINGERPRINT_KEY: FINGERPRINT_KEY || fingerprintKeyOf(SEAL_KEY) }),
    };
  });
}

/** The next keys sign and seal from now on, and what the last ones made is still accepted. */
export function switchKeys(files: Files, next: Keys): Files {
  return mapFiles(files, (settings, process) => {
    if (process === 'reconciler')
      return {
        ...settings,
        JWT_PRIVATE_KEY: '',
        RECONCILER_TOKEN: reconcilerToken(privateKeySetting.parse(next.JWT_PRIVATE_KEY)),
      };
    const switched = changeRings(settings, ({ current, others }, name) => {
      if (![current, ...others].includes(next[name]))
        throw new Error(`${process}.env lacks the next ${name}. Run \`tunlo rotate add\` again, and deploy.`);
      return { current: next[name], others: [...others, current] };
    });
    return settings.JWT_PRIVATE_KEY ? { ...switched, JWT_PRIVATE_KEY: next.JWT_PRIVATE_KEY } : switched;
  });
}

/** Only the key in use is accepted from now on. */
export function retireKeys(files: Files, which: Name): Files {
  return mapFiles(files, (settings) => ({ ...settings, [OTHERS[which]]: '' }));
}
