import { day, parsedBy } from '@tunlo/contracts/fields';
import {
  type BookRecord,
  type Recorded,
  type RecordType,
  recordTypes,
} from '@tunlo/contracts/settlement/accounting';
import {
  hasReferenceIfTopUp,
  MAX_RECORD_KOBO,
  REFERENCE_REQUIRED,
  recordFields,
} from '@tunlo/contracts/settlement/accounting-api';
import { parseMoney } from '@tunlo/units/money';
import { addMs, DAY_MS, formatDate } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Columns } from '../../../components/layout.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { useToday } from '../../../lib/use-today.ts';
import { useDoubts } from '../parts/doubts.tsx';
import { NairaField } from '../parts/fields.tsx';
import { useSendOnce } from '../parts/use-send-once.ts';

const VERY_LARGE_KOBO = 50_000_000_00;
const UNUSUAL_TIMES = 10;
const REPEAT_WITHIN_MS = 2 * DAY_MS;

const schema = z
  .object({
    type: z.string().pipe(z.enum(recordTypes, 'common.required')),
    amountKobo: parsedBy((typed: string) => parseMoney(typed, { maxKobo: MAX_RECORD_KOBO })),
    day: z.string().refine((typed) => typed === '' || day.safeParse(typed).success, 'common.dayInvalid'),
    reference: recordFields.reference.unwrap(),
    note: recordFields.note.unwrap(),
  })
  .refine(hasReferenceIfTopUp, REFERENCE_REQUIRED);
type Values = z.output<typeof schema>;

/** `earlier` are the latest records of the same type that stand. */
function useDoubtsAbout(): (values: Values, earlier: BookRecord[]) => string[] {
  const { t } = useTranslation('books');
  return ({ amountKobo }, earlier) => {
    const mostKobo = Math.max(0, ...earlier.map((record) => record.amountKobo));
    const since = addMs(new Date().toISOString(), -REPEAT_WITHIN_MS);
    const twin = earlier.find(
      (record) => record.amountKobo === amountKobo && record.commandKey && record.enteredAt > since,
    );
    return [
      ...(amountKobo >= VERY_LARGE_KOBO ? [t('records.doubtLarge', { amountKobo })] : []),
      ...(mostKobo > 0 && amountKobo > UNUSUAL_TIMES * mostKobo
        ? [t('records.doubtUnusual', { amountKobo, mostKobo })]
        : []),
      ...(twin ? [t('records.doubtRepeat', { date: formatDate(twin.enteredAt) })] : []),
    ];
  };
}

function useBook(): (values: Values) => Promise<Recorded> {
  const sendOnce = useSendOnce('record');
  const moneyIn = trpc.operator.books.recordMoneyIn.useMutation();
  const moneyOut = trpc.operator.books.recordMoneyOut.useMutation();
  return (values) =>
    sendOnce({ ...values, day: values.day || undefined }, ({ type, ...record }) =>
      type === 'topUp' || type === 'capital'
        ? moneyIn.mutateAsync({ ...record, type })
        : moneyOut.mutateAsync({ ...record, type }),
    );
}

/** For a top-up, or for one of the other `types`. */
export function RecordForm({ types }: { types: readonly RecordType[] }): ReactNode {
  const { t } = useTranslation('books');
  const utils = trpc.useUtils();
  const today = useToday();
  const book = useBook();
  const doubtsAbout = useDoubtsAbout();
  const isTopUp = types.includes('topUp');
  const only = isTopUp ? 'topUps' : 'others';
  const blank = { type: isTopUp ? 'topUp' : '', amountKobo: '', day: '', reference: '', note: '' };

  async function onSubmit(values: Values): Promise<boolean> {
    const { items } = await utils.client.operator.books.records.query({ only, limit: 100 });
    const earlier = items.filter(({ type, reversal }) => type === values.type && !reversal);
    if (!doubts.allow(doubtsAbout(values, earlier))) return false;
    const { amountKobo, at, bookedAt, wasBooked } = await book(values);
    form.reset(blank);
    const said = wasBooked ? 'wasBooked' : at === bookedAt ? 'booked' : 'bookedLate';
    showSuccess(t(`records.${said}`, { amountKobo }));
    await utils.operator.invalidate();
    return true;
  }

  const form = useKeptForm(schema, { keepAs: `books:${only}`, defaultValues: blank, onSubmit });
  const doubts = useDoubts(form.watch());
  const submit = (
    <Button type="submit" busy={form.busy}>
      {t('records.submit')}
    </Button>
  );
  return (
    <Card title={t(isTopUp ? 'records.addTopUp' : 'records.add')}>
      <Form form={form} actions={submit}>
        <Columns>
          {!isTopUp && (
            <SelectField
              label={t('records.type')}
              placeholder={t('records.choose')}
              options={types.map((value) => ({ value, label: t(`records.types.${value}`) }))}
              {...form.field('type')}
            />
          )}
          <NairaField label={t('records.amount')} {...form.field('amountKobo')} />
          <TextField
            label={t(isTopUp ? 'records.reference' : 'records.optionalReference')}
            autoComplete="off"
            {...form.field('reference')}
          />
          <TextField
            type="date"
            max={today}
            label={t('records.day')}
            hint={t('records.dayHint')}
            {...form.field('day')}
          />
          <TextField label={t('records.note')} autoComplete="off" {...form.field('note')} />
        </Columns>
        {doubts.question}
      </Form>
    </Card>
  );
}
