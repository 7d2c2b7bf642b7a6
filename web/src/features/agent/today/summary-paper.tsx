import { noteOnMissingCash } from '@tunlo/contracts/cart/money';
import type { DaySummary } from '@tunlo/contracts/cart/papers';
import { formatNaira } from '@tunlo/units/money';
import { startOfLagosDay } from '@tunlo/units/time';
import { formatKg } from '@tunlo/units/weight';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Money, Weight } from '../../../components/figures.tsx';
import { Paper } from '../../../components/paper/paper.tsx';
import {
  Sheet,
  SheetFacts,
  SheetLines,
  SheetNote,
  SheetTitle,
  SheetTotal,
} from '../../../components/paper/sheet.tsx';
import { useUser } from '../../../lib/session.ts';
import { useName, usePhrase } from '../../../lib/use-words.ts';

type Sum = [label: string, kobo: number];

/** The sums and notes under the total, worded once for the sheet and the message. */
function useMoney({ cash, transfers, profitKobo, voided }: DaySummary): { sums: Sum[]; notes: string[] } {
  const { t } = useTranslation('today');
  const say = usePhrase();
  const { owedKobo, stoppedKobo } = transfers;
  const { missingKobo = 0 } = cash;
  return {
    sums: [
      [t('summary.cash', { sales: cash.count }), cash.totalKobo],
      [t('summary.transfers', { sales: transfers.count }), transfers.totalKobo],
      [t('summary.profit'), profitKobo],
    ],
    notes: [
      missingKobo > 0 && say(noteOnMissingCash(missingKobo)),
      owedKobo > 0 && t('summary.owed', { owedKobo }),
      stoppedKobo > 0 && t('summary.stopped', { stoppedKobo }),
      voided.count > 0 && t('summary.voided', { sales: voided.count }),
      voided.cashKobo > 0 && t('voidedCash', { cashKobo: voided.cashKobo }),
    ].filter((note) => note !== false),
  };
}

export function SummaryPaper({ summary }: { summary: DaySummary }): ReactNode {
  const { t } = useTranslation('today');
  const nameOf = useName();
  const { username } = useUser();
  const { day, count, materials, weightGrams, totalKobo } = summary;
  const { sums, notes } = useMoney(summary);
  const title = t('summary.of', { at: startOfLagosDay(day) });
  const total = t('summary.total', { sales: count });

  const text = [
    `Tunlo: ${title} (${username})`,
    ...materials.map(
      ({ names, soldGrams, soldKobo }) =>
        `${nameOf(names)}: ${formatKg(soldGrams)}, ${formatNaira(soldKobo)}`,
    ),
    `${total}: ${formatKg(weightGrams)}, ${formatNaira(totalKobo)}`,
    ...sums.map(([label, kobo]) => `${label}: ${formatNaira(kobo)}`),
    ...notes,
  ].join('\n');
  const lines = materials.map(({ productId, names, soldGrams, soldKobo }) => ({
    key: productId,
    name: nameOf(names),
    detail: formatKg(soldGrams),
    figure: <Money kobo={soldKobo} />,
  }));

  return (
    <Paper message={{ text }}>
      <Sheet>
        <SheetTitle>{title}</SheetTitle>
        <SheetFacts facts={[[t('summary.agent'), username]]} />
        {lines.length > 0 && <SheetLines lines={lines} />}
        <SheetTotal label={total}>
          <Weight grams={weightGrams} />
          <Money kobo={totalKobo} />
        </SheetTotal>
        <SheetFacts facts={sums.map(([label, kobo]) => [label, <Money key={label} kobo={kobo} />])} />
        {notes.map((note) => (
          <SheetNote key={note}>{note}</SheetNote>
        ))}
      </Sheet>
    </Paper>
  );
}
