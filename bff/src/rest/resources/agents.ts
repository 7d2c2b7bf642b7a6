import { collectsForm, servedLgas } from '@tunlo/contracts/agent/collects';
import { editForm, registrationForm } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { AgentCard } from '@tunlo/contracts/agent/views';
import { type DayHours, everyDay, type Weekday } from '@tunlo/contracts/agent/week';
import { mapPage } from '@tunlo/contracts/page';
import { parseInput } from '@tunlo/contracts/problems';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import { say } from '@tunlo/words/say';
import * as z from 'zod';
import { registerAgent, updateAgent } from '../../flows/save-agent.ts';
import { sendPhoneCode } from '../../flows/send-phone-code.ts';
import { endpoint, list, requireToBe } from '../endpoint.ts';
import { message, type Shape, shapes } from '../shapes.ts';
import { code, listOf, nested, nullable, optional, pin, quantity, text, typed, verbatim } from '../typed.ts';

function dayShape(day: DayHours): Shape<'agent'>['working_hours'][Weekday] {
  const times = { '24hours': { open: '00:00', close: '24:00' }, closed: { open: null, close: null } };
  const { open, close } = day.status === 'custom' ? day : times[day.status];
  return { status: day.status, open, close, start: open, end: close };
}

function agentShape(agent: AgentCard): Shape<'agent'> {
  return {
    id: agent.id,
    user: agent.id,
    username: agent.username,
    state: agent.state,
    local_goverment_area: agent.lga,
    street_address: agent.streetAddress,
    phone_number: agent.phoneNumber,
    rating: agent.rating.average,
    working_hours: everyDay((day: Weekday) => dayShape(agent.workingHours[day])),
    collects: agent.collects
      ? { minimum_kg: agent.collects.minimumGrams / GRAMS_PER_KG, lgas: agent.collects.lgas }
      : null,
  };
}

const sentDay = z.object({
  status: typed.describe('`custom`, `24hours` or `closed`.'),
  open: optional(text),
  close: optional(text),
});

const agentFields = z.object({
  verificationMethod: typed.describe('`NIN` or `Voters Card`.'),
  verificationNumber: verbatim,
  state: typed,
  streetAddress: typed,
  email: typed,
  workingHours: nested(z.record(z.string(), sentDay)).describe(
    'By weekday, `Monday` to `Sunday`. A day left out is closed.',
  ),
  location: optional(pin),
});

const sentCollects = nested(
  z.object({ minimum_kg: quantity({ allowZero: true }), lgas: listOf(z.string()) }),
);

export const agentEndpoints = [
  list({
    paths: ['/agents'],
    access: 'user',
    summary: "List the agents who can take the caller's bin today",
    input: z.object({ state: optional(text), lga: optional(text) }),
    reply: shapes.agent,
    answer: async ({ services, input, page }) =>
      mapPage(await services.agent.directory({ ...input, ...page }), agentShape),
  }),

  endpoint({
    method: 'GET',
    paths: ['/agent/{id}'],
    access: 'user',
    summary: 'Read an agent',
    reply: shapes.agent,
    answer: async ({ services, params }) => agentShape(await services.agent.get({ agentId: params.id })),
  }),

  endpoint({
    method: 'GET',
    paths: ['/agent-profile'],
    access: 'user',
    summary: "Read one's own agent record",
    reply: shapes.agent,
    async answer({ services }) {
      const agent = await services.agent.mine();
      if (!agent) throw refuse('notFound');
      return agentShape(agent);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/send-confirmation-code'],
    access: 'user',
    summary: 'Text a six-digit code, which lasts 10 minutes and five tries',
    input: z.object({ phoneNumber: verbatim }),
    fieldNames: { phone: 'phoneNumber' },
    reply: message,
    async answer({ services, language, input }) {
      const { sent } = await sendPhoneCode(services, { phone: input.phoneNumber });
      return { message: say({ code: sent ? 'common.done.codeSent' : 'notification.unsent.sms' }, language) };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/agent/register'],
    access: 'user',
    summary: 'Become an agent',
    input: agentFields.extend({
      user: optional(text).describe("The caller's own id."),
      local_goverment_area: typed,
      phone_number: verbatim,
      confirmationCode: code,
    }),
    fieldNames: { lga: 'local_goverment_area', phoneNumber: 'phone_number' },
    takesIdempotencyKey: true,
    status: 201,
    reply: shapes.agent,
    async answer({ services, caller, input }) {
      requireToBe(caller, input.user ?? caller.userId);
      const form = parseInput(registrationForm, {
        ...input,
        lga: input.local_goverment_area,
        phoneNumber: input.phone_number,
      });
      return agentShape(await registerAgent(services, form));
    },
  }),

  endpoint({
    method: 'PUT',
    paths: ['/update-agent'],
    access: 'user',
    summary: "Change one's agent record",
    input: agentFields.extend({
      lga: typed,
      phoneNumber: verbatim,
      confirmationCode: optional(code).describe('Needed only for a new phone.'),
      workingHours: agentFields.shape.workingHours.optional(),
      collects: nullable(sentCollects)
        .optional()
        .describe(
          "The LGAs are of the agent's state. Null or empty switches collections off. It may be sent alone.",
        ),
    }),
    reply: shapes.agent,
    async answer({ services, input: { collects: sent, ...details } }) {
      if (sent === undefined) return agentShape(await updateAgent(services, parseInput(editForm, details)));
      const collects = sent && parseInput(collectsForm, { minimumGrams: sent.minimum_kg, lgas: sent.lgas });
      if (Object.values(details).some(Boolean)) {
        const form = parseInput(editForm, details);
        // An unknown LGA must refuse the whole call, and not only its second half.
        if (collects) servedLgas(form.state, collects.lgas);
        await updateAgent(services, form);
      }
      return agentShape(await services.agent.setCollects({ collects }));
    },
  }),
];
