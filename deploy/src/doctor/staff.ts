import type { Profile } from '@tunlo/contracts/auth/views';
import { counted } from '../wording.ts';
import { type Finding, judge, listed } from './finding.ts';

/** The demo's people have addresses under this name, which no real mail can use. */
const DEMO_DOMAIN = '@tunlo.example';

export function judgeStaff(staff: readonly Pick<Profile, 'username' | 'email' | 'staff'>[]): Finding[] {
  const operators = staff.filter((person) => person.staff === 'operator');
  const ofDemo = staff.filter(({ email }) => email.endsWith(DEMO_DOMAIN)).map(({ username }) => username);
  return [
    judge('Staff', operators.length >= 2, {
      ok: `There are ${operators.length} operators.`,
      mend: `With ${counted(operators.length, 'operator')}, no one checks another's acts. Appoint two people with \`tunlo appoint <user>\`.`,
    }),
    judge('Staff', ofDemo.length === 0, {
      ok: 'None is an account of the demo.',
      mend: `The demo's published password opens ${listed(ofDemo)}. Launch on an empty database.`,
    }),
  ];
}
