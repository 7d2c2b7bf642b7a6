import type { Access } from '@tunlo/contracts/access';
import type { Caller } from '@tunlo/contracts/caller';
import type { Language } from '@tunlo/contracts/languages';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { FastifyReply } from 'fastify';
import type * as z from 'zod';
import type { Edge } from '../edge.ts';
import type { Services } from '../services.ts';
import type { Waiting } from './waiting.ts';

export const API_PREFIX = '/api';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParamsOf<Rest> : never;

export type Call<A extends Access = Access, Name extends string = string, Input = unknown> = {
  edge: Edge;
  reply: FastifyReply;
  services: Services;
  language: Language;
  caller: A extends 'public' ? null : Caller;
  /** The ids in the path. One that only some of an endpoint's paths have is empty on the others. */
  params: Record<Name, string>;
  /** The query of a GET, or else the body. */
  input: Input;
  page: PageRequest;
  /** The same for every repeat under one `Idempotency-Key`, and otherwise new. */
  commandId: string;
};

type Description<A extends Access, Path extends string, I extends z.ZodType> = {
  method: Method;
  /** The same call may stand at several paths. */
  paths: readonly Path[];
  access: A;
  summary: string;
  input?: I;
  /** Our names for fields that the services call otherwise, so that a problem is told of the field that was sent. */
  fieldNames?: Readonly<Record<string, string>>;
  bodyLimitBytes?: number;
  /** For a POST that makes a record. One that could make it twice gives its service the call's `commandId`. */
  takesIdempotencyKey?: true;
  /** For an act that may have to wait for approval, and answers through `doneOrWaiting`. */
  mayWait?: true;
};

/** One call of the REST API. The routes and the OpenAPI document are both made from these. */
export type Endpoint = Description<Access, string, z.ZodType> & {
  status: 200 | 201 | 204;
  /** The shape of the reply, or of one row of a list. */
  reply?: z.ZodType;
  isList: boolean;
  answer(call: Call): Promise<unknown>;
};

export function endpoint<
  A extends Access,
  Path extends string,
  I extends z.ZodType,
  R extends z.ZodType = z.ZodVoid,
>(
  description: Description<A, Path, I> & {
    status?: 200 | 201;
    /** With none, the answer is 204. */
    reply?: R;
    answer(call: Call<A, ParamsOf<Path>, z.output<I>>): Promise<NoInfer<z.output<R>> | Waiting>;
  },
): Endpoint {
  return { status: description.reply ? 200 : 204, isList: false, ...description } as Endpoint;
}

/** A GET that answers with an array, a page at a time. */
export function list<A extends Access, Path extends string, I extends z.ZodType, R extends z.ZodType>(
  description: Omit<Description<A, Path, I>, 'method'> & {
    reply: R;
    answer(call: Call<A, ParamsOf<Path>, z.output<I>>): Promise<Page<NoInfer<z.output<R>>>>;
  },
): Endpoint {
  return { method: 'GET', status: 200, isList: true, ...description } as Endpoint;
}

export function paramNames(path: string): string[] {
  return [...path.matchAll(/\{(\w+)\}/g)].map(([, name]: RegExpExecArray): string => name ?? '');
}

/** An id in a path is checked against the token. */
export function requireToBe(caller: Caller, ...userIds: string[]): void {
  if (!userIds.includes(caller.userId)) throw refuseCommonly('forbidden');
}
