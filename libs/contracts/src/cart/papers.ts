import type { Instant } from '@tunlo/units/time';
import type { Names } from '../languages.ts';
import type { Page } from '../page.ts';
import type { Sale } from './sale.ts';
import type { SoldStatus } from './statuses.ts';
import type { LoadView, Totals } from './views.ts';

/** What was sold of one material, at the prices paid. */
export type MaterialTotal = { productId: string; names: Names; soldGrams: number; soldKobo: number };

/** What an agent bought in one day in Lagos. As in every total, a voided sale counts only for any profit kept. */
export type DaySummary = Totals & {
  day: string;
  /** Heaviest first. */
  materials: MaterialTotal[];
  /** What was handed over. `missingKobo` is the rest, which a dispute found never came. It is left out when there is none. */
  cash: { count: number; totalKobo: number; missingKobo?: number };
  /** The total is as agreed, and the other three add up to it. `stoppedKobo` was cancelled or withheld. */
  transfers: { count: number; totalKobo: number; paidKobo: number; owedKobo: number; stoppedKobo: number };
  /** In none of the sums above, though their cash has left the agent's hand. */
  voided: { count: number; cashKobo: number };
};

/** `received` once none of its sales is still to come, and `voided` if every one was. */
export type WaybillStatus = 'onItsWay' | 'partReceived' | 'received' | 'voided';

/** The sales that an agent marked as delivered at one time, as they stand now. It names no seller. */
export type WaybillView = {
  id: string;
  number: string;
  issuedAt: Instant;
  agentId: string;
  /** Null once the agent is erased. */
  agentName: string | null;
  place: Sale['place'] | null;
  status: WaybillStatus;
  sales: { binId: string; number: string; status: SoldStatus }[];
  /** These two leave out voided sales. */
  materials: MaterialTotal[];
  weightGrams: number;
  /** The loads in which its sales were received: one, unless they came apart. */
  loadIds: string[];
};

/** The totals are of the whole filter, less voided sales, and come with the first page. */
export type WaybillList = Page<WaybillView> & {
  totals?: { count: number; weightGrams: number; soldKobo: number };
};

/** A received load, as its agent and staff both keep it. */
export type GoodsReceivedNote = LoadView & {
  agentName: string | null;
  saleNumbers: string[];
  /** Empty if none of its sales had been marked as delivered. */
  waybillNumbers: string[];
};

export type NoteSummary = Pick<GoodsReceivedNote, 'load' | 'agentName'> & { id: string };

export type LoadTotals = { count: number; receivedGrams: number; soldKobo: number; shortfallKobo: number };

/** The totals are of the whole filter, and come with the first page. An operator's need a date, as sales' do. */
export type NoteList = Page<NoteSummary> & { totals?: LoadTotals };
