import type { Point } from '@tunlo/nigeria/distance';
import type { IdentityMethod } from '@tunlo/nigeria/identity';
import type { State } from '@tunlo/nigeria/states';
import type { Instant } from '@tunlo/units/time';
import type { Names } from '../languages.ts';
import type { Page } from '../page.ts';
import type { Collects } from './events.ts';
import type { WorkingHours } from './week.ts';

/** From real sales. The times are medians of the latest ones, and null until there is one. */
export type TrackRecord = {
  sales: number;
  usualWeighMs: number | null;
  usualPayMs: number | null;
  /** Collections for which a seller says that they did not come. Left out while there is none. */
  missedVisits?: number;
  /** Sellers' disputes that were upheld. Left out until there is one. */
  upheldDisputes?: number;
};

/** What any signed-in user may see of an agent. The id is their user id. */
export type AgentCard = {
  id: string;
  username: string;
  state: State;
  lga: string;
  streetAddress: string;
  /** E.164. */
  phoneNumber: string;
  location: Point | null;
  workingHours: WorkingHours;
  /** Within their hours, and taking bins. */
  openNow: boolean;
  verified: boolean;
  /** False while suspended or not buying today. */
  takingBins: boolean;
  /** The average has one decimal, and is 0 until someone rates. */
  rating: { average: number; count: number };
  trackRecord: TrackRecord;
  collects?: Collects;
};

/** It is approximate when either end is the centre of an LGA. */
export type Distance = { metres: number; approximate: boolean };

export type ListedAgent = AgentCard & { distance: Distance | null };

/** `elsewhere` says that the chosen place had no one, and these are the nearest outside it. */
export type Directory = Page<ListedAgent> & { elsewhere: boolean };

/** What anyone may learn by USSD: enough to call an agent, or to go there. */
export type DialledAgents = {
  items: Pick<AgentCard, 'username' | 'phoneNumber' | 'streetAddress' | 'lga' | 'openNow'>[];
  elsewhere: boolean;
};

/** What an agent sees of their own record. */
export type OwnAgent = AgentCard & {
  version: number;
  /** The state whose prices they keep until an operator confirms that they have left it. */
  movedFrom?: State;
  email: string;
  verificationMethod: IdentityMethod;
  maskedVerificationNumber: string;
  buying: boolean;
  suspension: { reason: string; at: Instant } | null;
  registeredAt: Instant;
};

/** Goods bought and not yet received: still with the agent, or delivered and waiting to be weighed. */
export type StockTotals = { inStoreGrams: number; deliveredGrams: number; worthKobo: number };

export type StockLine = StockTotals & { productId: string; names: Names };

export type Stock = StockTotals & { materials: StockLine[] };

/** `short`: less arrives than was bought, as with invented sales. `over`: more does, as with a short-weighing scale. */
export const steadyGaps = ['short', 'over'] as const;
export type SteadyGap = (typeof steadyGaps)[number];

export type WeighedLoad = {
  id: string;
  boughtGrams: number;
  receivedGrams: number;
  receivedAt: Instant;
  /** What was missing, material by material, at the prices paid. Format 1 did not keep it. */
  value?: { boughtKobo: number; shortfallKobo: number };
};

/** The totals are over every load received. */
export type WeightCheck = {
  boughtGrams: number;
  receivedGrams: number;
  recentLoads: WeighedLoad[];
  steadyGap: SteadyGap | null;
};

/** Another agent who has given the same identity number. */
export type Twin = { id: string; username: string; suspended: boolean };

/** What an operator sees. */
export type ManagedAgent = OwnAgent & { name: string; stock: Stock; weightCheck: WeightCheck; twins: Twin[] };

export type GivenRating = { binId: string; agentId: string; stars: number };

export type AgentData = { agent: OwnAgent | null; ratingsGiven: GivenRating[] };
