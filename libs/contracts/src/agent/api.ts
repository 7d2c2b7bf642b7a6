import { states } from '@tunlo/nigeria/states';
import * as z from 'zod';
import { id, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { collectsForm } from './collects.ts';
import { depotsApi } from './depots-api.ts';
import { edit, enrolment, registration } from './form.ts';
import { directorySearch } from './search.ts';
import type {
  AgentCard,
  AgentData,
  DialledAgents,
  Directory,
  GivenRating,
  ManagedAgent,
  OwnAgent,
  Stock,
} from './views.ts';

export const agentFilters = ['all', 'unverified', 'suspended', 'flagged', 'twins', 'moved'] as const;
export type AgentFilter = (typeof agentFilters)[number];

const oneAgent = z.object({ agentId: id });
const ids = z.array(id).max(MAX_PAGE_SIZE);

export const agentApi = {
  ...depotsApi,

  register: mutation({ access: 'user', input: registration, output: returns<OwnAgent>() }),

  /** A new identity number must be verified anew. */
  update: mutation({
    access: 'user',
    seenBy: 'cart',
    input: edit,
    output: returns<OwnAgent>(),
    repeatable: true,
  }),

  /** Buying starts again by itself at midnight in Lagos. */
  setBuying: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ buying: z.boolean() }),
    output: returns<OwnAgent>(),
    repeatable: true,
  }),

  /** Null switches collections off. Those already asked for carry on. */
  setCollects: mutation({
    access: 'user',
    seenBy: 'cart',
    input: z.object({ collects: collectsForm.nullable() }),
    output: returns<OwnAgent>(),
    repeatable: true,
  }),

  /** Null for a user who is not an agent. */
  mine: query({ access: 'user', input: nothing, output: returns<OwnAgent | null>() }),

  myStock: query({ access: 'user', input: nothing, output: returns<Stock>() }),

  myData: myDataQuery<AgentData>(),

  get: query({ access: 'user', input: oneAgent, output: returns<AgentCard>() }),

  /** Unknown and erased agents are left out. */
  getMany: query({ access: 'user', input: z.object({ agentIds: ids }), output: returns<AgentCard[]>() }),

  /** Agents who can take the caller's bin today. */
  directory: query({ access: 'user', input: directorySearch, output: returns<Directory>() }),

  /** The directory's first page for someone with no account, or the nearest elsewhere. */
  ussdAgents: query({ access: 'public', input: directorySearch, output: returns<DialledAgents>() }),

  /** A sale has one rating: its seller's latest. */
  rate: mutation({
    access: 'user',
    input: z.object({ binId: id, stars: z.int().min(1).max(5) }),
    output: returns<GivenRating>(),
    repeatable: true,
  }),

  /** The caller's ratings of those sales. Unrated ones are left out. */
  myRatings: query({ access: 'user', input: z.object({ binIds: ids }), output: returns<GivenRating[]>() }),

  /** Newest first. `search` is the start of a username, or a phone number. */
  list: query({
    access: 'people',
    input: z.object({
      filter: z.enum(agentFilters).default('all'),
      search: text({ max: 60, mayBeEmpty: true }).default(''),
      ...pageFields,
    }),
    output: returns<Page<ManagedAgent>>(),
  }),

  inspect: query({ access: 'people', input: oneAgent, output: returns<ManagedAgent>() }),

  /** How many agents wait for an operator's eye. */
  attention: query({
    access: 'operator',
    input: nothing,
    output: returns<{ unverified: number; flagged: number; twins: number; moved: number }>(),
  }),

  /** A mutation because each look is written to the audit log. */
  revealIdentity: mutation({
    access: 'operator',
    input: oneAgent,
    output: returns<{ verificationNumber: string }>(),
  }),

  /** Given the `version` that the operator checked, it refuses if the identity has changed since. */
  verify: mutation({
    access: 'operator',
    input: oneAgent.extend({ verified: z.boolean().default(true), version: z.int().optional() }),
    output: returns<ManagedAgent>(),
    repeatable: true,
  }),

  /** Puts an agent on the prices of the state that they have moved to. It refuses if that is no longer `state`. */
  confirmMove: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: oneAgent.extend({ state: z.enum(states) }),
    output: returns<ManagedAgent>(),
    repeatable: true,
  }),

  suspend: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: oneAgent.extend({ reason: text({ max: 300, missing: 'agent.reasonMissing' }) }),
    output: returns<ManagedAgent>(),
    repeatable: true,
  }),

  reinstate: mutation({
    access: 'operator',
    seenBy: 'cart',
    input: oneAgent,
    output: returns<ManagedAgent>(),
    repeatable: true,
  }),

  /** Makes a user an agent with no SMS code. For one who is an agent already, it changes nothing. */
  enrol: mutation({
    access: 'operator',
    input: enrolment,
    output: returns<ManagedAgent>(),
    repeatable: true,
  }),
} satisfies Api;

export type AgentApi = typeof agentApi;
