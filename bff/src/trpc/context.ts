import type { Language } from '@tunlo/contracts/languages';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Edge } from '../edge.ts';
import { languageOf } from '../http/language.ts';
import type { Services } from '../services.ts';
import type { SignIn } from '../sign-in/sign-ins.ts';

export type Context = {
  edge: Edge;
  request: FastifyRequest;
  reply: FastifyReply;
  language: Language;
  services: Services;
  /** Found once for a whole batch, and only if a procedure asks. */
  signIn(): Promise<SignIn | null>;
};

export function createContext(edge: Edge, request: FastifyRequest, reply: FastifyReply): Context {
  let signIn: Promise<SignIn | null> | undefined;
  return {
    edge,
    request,
    reply,
    language: languageOf(request),
    services: edge.clients.as({ address: request.ip }),
    signIn(): Promise<SignIn | null> {
      signIn ??= edge.signIns.of(request, reply);
      return signIn;
    },
  };
}
