import * as z from 'zod';
import { defineEvent } from './event.ts';
import { phraseParams, storedPhrase } from './event-fields.ts';
import { serviceNames } from './services.ts';

export const auditSubject = z.object({
  kind: z.enum(['user', 'agent', 'product', 'bin', 'load', 'payout', 'message', 'system']),
  id: z.string(),
});

/** One line of the audit log, which auth keeps. It commits with the action that it records. */
export const OperatorActed = defineEvent(
  serviceNames,
  'OperatorActed',
  z.object({
    staffId: z.string(),
    /** A phrase code, such as `agent.audit.suspended`, worded with `details`. It names people by id. */
    action: z.string(),
    subject: auditSubject,
    /** An `agentId` or a `payeeId` here names that person in the log, and puts the line on their page. */
    details: phraseParams,
  }),
);

/** Something needs an operator. Notification tells them once for each `key`. */
export const OperatorAlerted = defineEvent(
  serviceNames,
  'OperatorAlerted',
  z.object({ key: z.string(), alert: storedPhrase }),
);
