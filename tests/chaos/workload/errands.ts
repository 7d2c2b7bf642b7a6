import { messageOf } from '@tunlo/local-servers/message-of';
import { errorResponseOf, isOutage } from '../../../web/src/lib/errors.ts';
import { apiClient } from '../../support/api-client.ts';
import { addAccount, enrol, newRegistration, register, signIn } from '../../support/people.ts';
import type { Random } from '../random.ts';
import type { Cast } from './cast.ts';
import { arrangeCollection } from './collections.ts';
import { type RunContext, withPhone } from './phone.ts';
import { agreeByUssd } from './ussd.ts';

/** By an errand's words in the journal, how to see whether it is there. */
export type Proofs = Map<string, () => Promise<boolean>>;

/** Work besides selling, so that every service has something to lose and every projection something to catch up on. */
export type Errands = { run(random: Random): Promise<void>; proofs: Proofs };

export function errandsOf(context: RunContext, cast: Cast): Errands {
  const { operator, untraded } = cast;
  const { url } = context.stage.demo;
  const { agents, people, products } = operator.api.operator;
  const proofs: Proofs = new Map();

  function acknowledged(what: string, isThere: () => Promise<boolean>): void {
    context.journal.errands.push(what);
    proofs.set(what, isThere);
  }

  async function changePrice(random: Random): Promise<void> {
    const { id: productId, names } = random.pick(untraded);
    const koboPerKg = random.between(1000_00, 9000_00);
    await products.edit.mutate({ productId, koboPerKg });
    acknowledged(`${names.en} at ${koboPerKg} kobo`, async () => {
      const { items } = await products.priceHistory.query({ productId, limit: 500 });
      return items.some((point) => point.koboPerKg === koboPerKg);
    });
  }

  async function welcomeNewAgent(): Promise<void> {
    const registration = newRegistration();
    const { username, password } = registration;
    await apiClient(url).api.account.register.mutate(registration);
    acknowledged(`the user ${username}`, async () => {
      return (await people.find.query({ search: username })).items.length === 1;
    });
    const person = withPhone(context, await signIn(url, username, password));
    await addAccount(person);
    acknowledged(`${username}'s bank account`, async () => {
      return (await person.api.payment.accounts.query()).length === 1;
    });
    await enrol(operator, person);
    acknowledged(
      `the agent ${username}`,
      async () => (await agents.get.query({ agentId: person.id })).verified,
    );
    const seller = withPhone(context, await register(url));
    await arrangeCollection(context, cast, { seller, agent: person }, acknowledged);
  }

  /** An errand is tried once. A newcomer cannot be enrolled until the agent service has heard of them. */
  function giveUp(error: unknown): void {
    if (!isOutage(error) && errorResponseOf(error)?.status !== 404) {
      context.journal.surprises.push(
        `an errand: ${errorResponseOf(error)?.refusal?.code ?? messageOf(error)}`,
      );
    }
  }

  return {
    proofs,
    async run(random: Random): Promise<void> {
      await Promise.all([
        changePrice(random).catch(giveUp),
        welcomeNewAgent().catch(giveUp),
        agreeByUssd(context, cast, random, acknowledged).catch(giveUp),
      ]);
    },
  };
}
