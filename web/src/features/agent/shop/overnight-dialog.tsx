import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Dialog, DialogActions } from '../../../components/dialog.tsx';
import type { UnlikelyDay } from './unlikely-hours.ts';

interface OvernightDialogProps {
  days: UnlikelyDay[];
  /** Called with the days whose closing time is to be corrected. */
  onAnswer: (mended: UnlikelyDay[]) => void;
  onClose: () => void;
}

export function OvernightDialog({ days, onAnswer, onClose }: OvernightDialogProps): ReactNode {
  const { t } = useTranslation(['agents', 'common']);
  return (
    <Dialog title={t('form.overnight.title')} onClose={onClose}>
      {days.map(({ weekday, ...times }) => (
        <p key={weekday}>{t('form.overnight.day', { day: t(`common:days.${weekday}`), ...times })}</p>
      ))}
      <DialogActions>
        <Button variant="secondary" onClick={() => onAnswer([])}>
          {t('form.overnight.keep')}
        </Button>
        <Button onClick={() => onAnswer(days)}>{t('form.overnight.mend')}</Button>
      </DialogActions>
    </Dialog>
  );
}
