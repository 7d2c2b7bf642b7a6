import { TRPCClientError, type TRPCLink } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import type { AppRouter } from '@tunlo/bff/router';
import type { Phrase } from '@tunlo/units/phrase';
import { say } from '@tunlo/words/say';
import { answered } from '../../lib/errors.fixtures.ts';
import type { Inputs, Outputs } from '../../lib/trpc.ts';

type Handlers<In, Out> = {
  [Name in keyof In & keyof Out]?: (input: In[Name]) => Out[Name] | Promise<Out[Name]>;
};

/** Stand-ins for the BFF's procedures, by area, typed by its router. One that throws is a call that failed. */
export type FakeApi = {
  [Area in Exclude<keyof Inputs, 'operator'>]?: Handlers<Inputs[Area], Outputs[Area]>;
} & {
  operator?: {
    [Part in keyof Inputs['operator']]?: Handlers<Inputs['operator'][Part], Outputs['operator'][Part]>;
  };
};

function handlerAt(api: FakeApi, path: string): unknown {
  return path
    .split('.')
    .reduce<unknown>((part, name) => (part as Record<string, unknown> | undefined)?.[name], api);
}

/** A reply that is still on its way when the test ends. */
export const pending = (): Promise<never> => new Promise(() => undefined);

/** A refusal as the BFF words it. */
export function refusal(status: number, reason: Phrase): Error {
  return answered(status, { message: say(reason, 'en'), refusal: reason });
}

/** Answers each call from the last of `apis` that has it. Live updates connect and stay silent. */
export function fakeLink(apis: FakeApi[], onUnknown: (path: string) => void): TRPCLink<AppRouter> {
  async function answer(path: string, input: unknown): Promise<unknown> {
    const handler = apis.map((api) => handlerAt(api, path)).findLast(Boolean);
    if (typeof handler === 'function') return handler(input);
    onUnknown(path);
    return pending();
  }

  return () =>
    ({ op }) =>
      observable((observer) => {
        if (op.type === 'subscription') return;
        answer(op.path, op.input).then(
          (data) => {
            observer.next({ result: { data } });
            observer.complete();
          },
          (error) => observer.error(TRPCClientError.from(error)),
        );
      });
}
