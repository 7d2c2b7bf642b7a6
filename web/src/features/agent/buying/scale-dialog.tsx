import { addedGrams } from '@tunlo/contracts/cart/regraded';
import type { LineView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Weight } from '../../../components/figures.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { Notice } from '../../../components/notice.tsx';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useName } from '../../../lib/use-words.ts';
import styles from './buying.module.css';
import { grossAndTare } from './forms.ts';

interface ScaleDialogProps {
  line: LineView;
  /** All of the bin's. */
  lines: LineView[];
  onSubmit: (netGrams: number) => Promise<unknown>;
  onClose: () => void;
}

export function ScaleDialog({ line, lines, onSubmit, onClose }: ScaleDialogProps): ReactNode {
  const { t } = useTranslation('buying');
  const nameOf = useName();
  const form = useContractForm(grossAndTare, { defaultValues: { gross: '', tare: '' }, onSubmit });
  const net = grossAndTare.safeParse(form.watch());
  const regradedTo = line.rejection?.regradedTo;
  const holder = lines.find(({ regradedIn }) =>
    regradedIn?.some((part) => part.productId === line.productId),
  );
  const [netGrams, added] = [net.data ?? 0, addedGrams(line)];
  return (
    <FormDialog
      title={t('scale.title', { name: nameOf(line.names) })}
      submitLabel={t('scale.confirm')}
      form={form}
      onClose={onClose}
    >
      {regradedTo && holder && <Notice>{t('scale.takenBack', { name: nameOf(holder.names) })}</Notice>}
      {regradedTo && !holder && <Notice>{t('scale.regraded', { name: nameOf(regradedTo.names) })}</Notice>}
      <KgField label={t('scale.gross')} hint={t('scale.grossHint')} {...form.field('gross')} />
      <KgField label={t('scale.tare')} hint={t('scale.tareHint')} {...form.field('tare')} />
      <output className={styles.net}>
        {t('scale.net')} <Weight grams={netGrams} size="lg" />
      </output>
      {added > 0 && <p>{t('scale.withRegraded', { added, total: netGrams + added })}</p>}
    </FormDialog>
  );
}
