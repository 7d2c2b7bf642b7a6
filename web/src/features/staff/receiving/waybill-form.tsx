import { readWaybillNumber } from '@tunlo/contracts/cart/waybill-number';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Stack } from '../../../components/layout.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { waybillLoadPath } from '../paths.ts';

/** For a waybill whose QR code will not scan. */
export function WaybillForm(): ReactNode {
  const { t } = useTranslation('operator');
  const navigate = useNavigate();
  const [typed, setTyped] = useKeptState('waybill-number', '');
  const [tried, setTried] = useState(false);
  const number = readWaybillNumber(typed);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (number) void navigate(waybillLoadPath(number));
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack narrow>
        <TextField
          label={t('waybill.number')}
          hint={t('waybill.hint')}
          autoCapitalize="characters"
          autoComplete="off"
          spellCheck={false}
          value={typed}
          error={tried && !number ? t('waybill.unreadable') : undefined}
          onChange={({ target }) => setTyped(target.value)}
          onFocus={({ target }) => target.select()}
          end={
            <Button type="submit" variant="quiet">
              {t('waybill.open')}
            </Button>
          }
        />
      </Stack>
    </form>
  );
}
