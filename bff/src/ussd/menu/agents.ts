import { formatPhone } from '@tunlo/nigeria/phone-format';
import { type Place as Area, lgasOf, parseLga } from '@tunlo/nigeria/places';
import { parseState, states } from '@tunlo/nigeria/states';
import type { Parsed } from '@tunlo/units/parsed';
import { cut } from './layout.ts';
import { type Agent, named, numbered, type Place, type Screen } from './screen.ts';

/** A long list, which takes a name as well as its number. */
function pickOne<Name extends string>(
  title: string,
  names: readonly Name[],
  parse: (typed: string) => Parsed<Name>,
  placeOf: (name: Name) => Place,
): Screen {
  const { lines, choose } = numbered(names.map((label: Name) => ({ label, move: { go: placeOf(label) } })));
  return { title, lines, choose: (key: string) => choose(key) ?? named(parse(key), placeOf) };
}

function oneAgent({ username, phoneNumber, streetAddress, lga, openNow }: Agent): Place {
  return ({ t }) => ({
    title: cut(username, 30),
    lines: [
      formatPhone(phoneNumber),
      t(openNow ? 'agents.open' : 'agents.closed'),
      `${streetAddress}, ${lga}`,
    ],
  });
}

function agentsIn(area: Area): Place {
  return async ({ t, ask }) => {
    const { items, elsewhere } = await ask.agents(area);
    if (items.length === 0) return { title: t('agents.none'), lines: [] };
    return {
      title: t(elsewhere ? 'agents.nearest' : 'agents.title', { lga: area.lga }),
      ...numbered(
        items.map((agent: Agent) => ({
          label: `${cut(agent.username, 20)} ${elsewhere ? agent.lga : formatPhone(agent.phoneNumber)}`,
          move: { go: oneAgent(agent) },
        })),
      ),
    };
  };
}

function lgasIn(state: Area['state']): Place {
  const parse = (typed: string): Parsed<string> => parseLga(state, typed);
  return ({ t }) => pickOne(t('agents.lga'), lgasOf(state), parse, (lga: string) => agentsIn({ state, lga }));
}

export const agents: Place = ({ t }) => pickOne(t('agents.state'), states, parseState, lgasIn);
