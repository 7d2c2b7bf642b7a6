import { phrase } from '@tunlo/units/phrase';
import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import type { Entered, Sheet } from './sheet.ts';
import { SheetTable } from './sheet-table.tsx';

interface SheetFormProps extends Omit<ComponentProps<typeof SheetTable>, 'problems'> {
  /** Shown above the table. */
  notice?: ReactNode;
  sheet: Sheet;
  submitLabel: string;
  /** Called once every box can be read, and one is filled. */
  onSubmit: (entered: Entered[]) => void;
  /** The fields under the table. No problem is shown until sending has been `tried`. */
  children: (tried: boolean) => ReactNode;
}

export function SheetForm({
  notice,
  sheet,
  submitLabel,
  onSubmit,
  children,
  ...table
}: SheetFormProps): ReactNode {
  const { t } = useTranslation('stock');
  const say = usePhrase();
  const [tried, setTried] = useState(false);
  const { entered, problems } = sheet;
  const isReadable = Object.keys(problems).length === 0;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    setTried(true);
    if (isReadable && entered.length > 0) onSubmit(entered);
  }

  return (
    <form noValidate onSubmit={submit}>
      <Stack>
        {notice}
        <SheetTable {...table} problems={tried ? problems : {}} />
        <Stack narrow>
          {children(tried)}
          {tried && !isReadable && <Notice tone="bad">{t('sheet.mend')}</Notice>}
          {tried && isReadable && entered.length === 0 && (
            <Notice tone="bad">{say(phrase('stock.itemsMissing'))}</Notice>
          )}
          <Row>
            <Button type="submit">{submitLabel}</Button>
          </Row>
        </Stack>
      </Stack>
    </form>
  );
}
