import { rolesWith } from '@tunlo/contracts/access';
import { type Role, roleOf } from '@tunlo/contracts/caller';
import { MAX_PAGE_SIZE, mapPage, type Page } from '@tunlo/contracts/page';
import type { ServiceName } from '@tunlo/contracts/services';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { foldText } from '@tunlo/units/text';
import { formatDate, formatDateTime } from '@tunlo/units/time';
import { formatKg } from '@tunlo/units/weight';
import type words from '@tunlo/words/locales/en/screens/operator.json';
import type { TFunction } from 'i18next';
import type { trpc } from '../../../lib/trpc.ts';
import type { LinkRow } from '../parts/link-rows.tsx';
import { consolePath, findPath, type Section, waybillLoadPath } from '../paths.ts';

type Api = ReturnType<typeof trpc.useUtils>['client']['operator'];

export interface Kind {
  name: keyof (typeof words)['search']['kinds'];
  service: ServiceName;
  /** Who is offered it. The service decides who is answered. */
  roles: readonly Role[];
  /** The section that lists every match. */
  section: Section;
  find: (search: string, api: Api, t: TFunction<'operator'>) => Promise<Page<LinkRow>>;
}

export const MOST_SHOWN = 6;
const LONGEST_AGENT_SEARCH = 60;

const allOf = <Row>(...rows: (Row | null)[]): Page<Row> => ({
  items: rows.filter((row) => row !== null),
  nextCursor: null,
});

const noteOf = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

function recordsKind(only: 'topUps' | 'others', name: 'topUps' | 'costs', section: Section): Kind {
  return {
    name,
    service: 'settlement',
    roles: rolesWith.books,
    section,
    find: async (reference, api, t) =>
      mapPage(await api.books.records.query({ only, reference, limit: MOST_SHOWN }), (record) => ({
        to: findPath(section, reference),
        title: record.reference ?? reference,
        note: noteOf(formatDate(record.at), record.note, record.reversal && t('search.reversed')),
        amountKobo: record.amountKobo,
      })),
  };
}

/** What the search box looks through, in the order shown: those found by a number come before those found by a name. */
export const kinds: Kind[] = [
  {
    name: 'sales',
    service: 'cart',
    roles: rolesWith.sales,
    section: 'sales',
    find: async (search, api, t) =>
      mapPage(await api.sales.find.query({ search, limit: MOST_SHOWN }), (bin) => ({
        to: consolePath('sales', bin.id),
        title: bin.sale ? t('saleNumber', { number: bin.sale.number }) : t('sales.unsold'),
        note: noteOf(
          bin.seller.name ?? t('sales.walkIn'),
          t(`sales.statuses.${bin.status}`),
          formatDateTime(bin.date),
        ),
        amountKobo: bin.totalKobo,
      })),
  },
  {
    name: 'waybills',
    service: 'cart',
    roles: rolesWith.staff,
    section: 'receiving',
    find: async (search, api, t) =>
      mapPage(allOf(await api.sales.findWaybill.query({ search })), ({ number, status, ...waybill }) => ({
        to: waybillLoadPath(number),
        title: t('waybill.title', { number }),
        note: noteOf(waybill.agentName, formatKg(waybill.weightGrams), t(`waybill.statuses.${status}`)),
      })),
  },
  {
    name: 'invoices',
    service: 'settlement',
    roles: rolesWith.trade,
    section: 'dispatches',
    find: async (search, api) =>
      mapPage(await api.selling.find.query({ search }), (dispatch) => ({
        to: consolePath('dispatches', dispatch.id),
        title: formatInvoiceNumber(dispatch.invoiceNumber),
        note: noteOf(dispatch.buyer.name, formatDateTime(dispatch.at)),
        amountKobo: dispatch.totalKobo,
      })),
  },
  {
    name: 'payouts',
    service: 'settlement',
    roles: rolesWith.operator,
    section: 'payouts',
    find: async (search, api, t) =>
      mapPage(await api.money.findPayouts.query({ search }), ({ person, ...payout }) => ({
        to: findPath('payouts', payout.reference),
        title: t('search.payoutTo', { name: person ? t('fullName', { replace: person }) : t('unnamed') }),
        note: noteOf(t(`moneyStatuses.${payout.status}`), payout.bankReference, payout.reference),
        amountKobo: payout.amountKobo,
      })),
  },
  recordsKind('topUps', 'topUps', 'float'),
  recordsKind('others', 'costs', 'costs'),
  {
    name: 'people',
    service: 'auth',
    roles: rolesWith.people,
    section: 'people',
    find: async (search, api, t) =>
      mapPage(await api.people.find.query({ search, limit: MOST_SHOWN }), (user) => {
        const role = roleOf(user);
        return {
          to: consolePath('people', user.id),
          title: t('fullName', { replace: user }),
          note: noteOf(user.username, formatPhone(user.phone), role && t(`people.roles.${role}`)),
        };
      }),
  },
  {
    name: 'agents',
    service: 'agent',
    roles: rolesWith.people,
    section: 'agents',
    async find(typed, api, t) {
      const search = typed.slice(0, LONGEST_AGENT_SEARCH);
      return mapPage(
        await api.agents.list.query({ search, limit: MOST_SHOWN }),
        ({ lga, state, ...agent }) => ({
          to: consolePath('agents', agent.id),
          title: agent.username,
          note: noteOf(agent.name, formatPhone(agent.phoneNumber), t('agents.place', { lga, state })),
        }),
      );
    },
  },
  {
    name: 'buyers',
    service: 'settlement',
    roles: rolesWith.trade,
    section: 'buyers',
    find: async (search, api) =>
      mapPage(await api.selling.buyers.query({ search, limit: MOST_SHOWN }), ({ id, name, address }) => ({
        to: consolePath('buyers', id),
        title: name,
        note: address,
      })),
  },
  {
    name: 'deliveries',
    service: 'cart',
    roles: rolesWith.staff,
    section: 'receiving',
    async find(search, api, t) {
      const { items } = await api.sales.deliveries.query({ limit: MAX_PAGE_SIZE });
      const theirs = items.filter(({ agentUsername }) =>
        foldText(agentUsername ?? '').includes(foldText(search)),
      );
      return mapPage(allOf(...theirs), ({ agentUsername: username, count, weightGrams, ...load }) => ({
        to: consolePath('receiving', load.agentId),
        title: t('todo.delivery', { username, count, weightGrams }),
        amountKobo: load.totalKobo,
      }));
    },
  },
];
