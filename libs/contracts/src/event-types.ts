import * as agent from './agent/events.ts';
import * as auth from './auth/events.ts';
import * as cart from './cart/events.ts';
import * as catalogue from './catalogue/events.ts';
import * as notification from './notification/events.ts';
import * as operator from './operator-events.ts';
import * as settlement from './settlement/events.ts';
import * as selling from './settlement/selling-events.ts';

/** Every type of event that this release has heard of. */
export const eventTypes: ReadonlySet<string> = new Set(
  [agent, auth, cart, catalogue, notification, operator, selling, settlement]
    .flatMap((module) => Object.values(module))
    .flatMap((exported) => ('producers' in exported ? exported.type : [])),
);
