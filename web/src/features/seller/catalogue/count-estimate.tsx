import { worthKobo } from '@tunlo/units/money';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Row } from '../../../components/layout.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import { estimateGrams } from './estimate.ts';

interface CountEstimateProps {
  countPerKg: number;
  koboPerKg: number;
  onUse: (grams: number) => void;
}

export function CountEstimate({ countPerKg, koboPerKg, onUse }: CountEstimateProps): ReactNode {
  const { t } = useTranslation('catalogue');
  const say = usePhrase();
  const [typed, setTyped] = useState('');
  const estimate = typed.trim() ? estimateGrams(typed, countPerKg) : undefined;
  return (
    <Card title={t('estimate.title')}>
      <TextField
        label={t('estimate.label')}
        hint={t('estimate.hint', { countPerKg })}
        inputMode="numeric"
        autoComplete="off"
        value={typed}
        error={estimate?.ok === false ? say(estimate.problem) : undefined}
        onChange={(event) => setTyped(event.target.value)}
      />
      {estimate?.ok && (
        <Row spread>
          <strong role="status">
            {t('estimate.result', { grams: estimate.value, kobo: worthKobo(estimate.value, koboPerKg) })}
          </strong>
          <Button variant="secondary" onClick={() => onUse(estimate.value)}>
            {t('estimate.use')}
          </Button>
        </Row>
      )}
    </Card>
  );
}
