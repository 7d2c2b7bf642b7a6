import * as z from 'zod';
import { type Finding, judge } from './finding.ts';
import { read } from './read.ts';

const strangersSession = z.object({
  result: z.object({ data: z.object({ demo: z.object({}).nullable() }) }),
});

export type EdgeFacts = { showsDemo: boolean; insistsOnHttps: boolean };

/** A BFF has no procedures of upkeep, but what it tells any visitor shows how it is set up. */
export async function readEdge(bffUrl: string): Promise<EdgeFacts> {
  const response = await read(`${bffUrl}/trpc/session.current`);
  return {
    showsDemo: strangersSession.parse(await response.json()).result.data.demo !== null,
    insistsOnHttps: response.headers.has('strict-transport-security'),
  };
}

export function judgeEdge({ showsDemo, insistsOnHttps }: EdgeFacts): Finding[] {
  return [
    judge('Settings', !showsDemo, {
      ok: 'TUNLO_DEMO is off.',
      mend: "TUNLO_DEMO is on, so the login page offers the demo's accounts. In bff, unset it.",
    }),
    judge('Settings', insistsOnHttps, {
      ok: 'Sign-in cookies travel over https alone.',
      mend: 'Passwords and sign-in cookies can travel in clear. In bff, set PUBLIC_URL to an https address.',
    }),
  ];
}
