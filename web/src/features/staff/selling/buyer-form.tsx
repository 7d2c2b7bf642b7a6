import { parsedBy } from '@tunlo/contracts/fields';
import type { BuyerView } from '@tunlo/contracts/settlement/selling';
import { buyerForm, LONGEST_TERMS_DAYS, USUAL_TERMS_DAYS } from '@tunlo/contracts/settlement/selling-forms';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { foldText } from '@tunlo/units/text';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type * as z from 'zod';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { Decision } from '../parts/decision.tsx';
import { useSendOnce } from '../parts/use-send-once.ts';
import { useSellingWords } from './use-words.ts';

function parseTerms(typed: string): Parsed<number> {
  const [, days] = /^(\d+) ?(days?)?$/i.exec(typed.trim()) ?? [];
  return days && Number(days) <= LONGEST_TERMS_DAYS
    ? accept(Number(days))
    : reject('settlement.selling.termsInvalid', { most: LONGEST_TERMS_DAYS });
}

const schema = buyerForm.extend({ termsDays: parsedBy(parseTerms) });
const BLANK = { name: '', address: '', taxId: '', email: '', phone: '', termsDays: String(USUAL_TERMS_DAYS) };

function Fields({
  form,
}: {
  form: ContractForm<z.input<typeof schema>, z.output<typeof schema>>;
}): ReactNode {
  const { t } = useTranslation('invoices', { keyPrefix: 'buyers' });
  return (
    <>
      <TextField label={t('name')} autoComplete="off" {...form.field('name')} />
      <TextField label={t('address')} autoComplete="off" {...form.field('address')} />
      <TextField label={t('taxId')} hint={t('optional')} autoComplete="off" {...form.field('taxId')} />
      <TextField
        label={t('email')}
        hint={t('emailHint')}
        type="email"
        autoComplete="off"
        {...form.field('email')}
      />
      <TextField
        label={t('phone')}
        hint={t('optional')}
        type="tel"
        autoComplete="off"
        {...form.field('phone')}
      />
      <TextField label={t('terms')} hint={t('termsHint')} inputMode="numeric" {...form.field('termsDays')} />
    </>
  );
}

export function AddBuyer(): ReactNode {
  const { t } = useTranslation('invoices');
  const { decision } = useSellingWords();
  const { selling } = trpc.useUtils().client.operator;
  const sendOnce = useSendOnce('buyer');

  async function doubtsOf({ name }: { name: string }): Promise<string[]> {
    const { items } = await selling.buyers.query({ search: name.slice(0, 100) });
    const twin = items.find((buyer) => foldText(buyer.name) === foldText(name));
    return twin ? [t('buyers.sameName', { name: twin.name, address: twin.address })] : [];
  }

  return (
    <Decision
      words={decision('addBuyer')}
      variant="primary"
      keepAs="buyer"
      schema={schema}
      defaultValues={BLANK}
      doubtsOf={doubtsOf}
      onDecide={(buyer) => sendOnce(buyer, (command) => selling.addBuyer.mutate(command))}
    >
      {(form) => <Fields form={form} />}
    </Decision>
  );
}

export function EditBuyer({
  id: buyerId,
  name,
  address,
  taxId,
  email,
  phone,
  termsDays,
}: BuyerView): ReactNode {
  const { decision } = useSellingWords();
  const edit = trpc.operator.selling.editBuyer.useMutation();
  return (
    <Decision
      words={decision('editBuyer', { name })}
      keepAs={`buyer:${buyerId}`}
      schema={schema}
      defaultValues={{ name, address, taxId, email, phone, termsDays: String(termsDays) }}
      onDecide={(buyer) => edit.mutateAsync({ buyerId, ...buyer })}
    >
      {(form) => <Fields form={form} />}
    </Decision>
  );
}
