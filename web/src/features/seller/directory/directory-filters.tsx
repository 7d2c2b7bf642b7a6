import type { Point } from '@tunlo/nigeria/distance';
import { lgasOf } from '@tunlo/nigeria/places';
import { states } from '@tunlo/nigeria/states';
import { LocateFixed, LocateOff } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox } from '../../../components/choice.tsx';
import { FieldError } from '../../../components/field.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { usePosition } from '../../../lib/use-position.ts';
import styles from './directory.module.css';
import type { Filters } from './use-filters.ts';

interface NearProps {
  near: Point | undefined;
  onNear: (near: Point | undefined) => void;
}

function NearMe({ near, onNear }: NearProps): ReactNode {
  const { t } = useTranslation('agents');
  const { locate, busy, problem } = usePosition(onNear);

  // Someone who has allowed it before need not ask again. No one else is prompted unasked.
  useEffect(() => {
    void navigator.permissions
      ?.query({ name: 'geolocation' })
      .then(({ state }) => state === 'granted' && locate());
  }, [locate]);

  return (
    <div className={styles.near}>
      <Button
        variant="secondary"
        block
        icon={near ? LocateOff : LocateFixed}
        busy={busy}
        onClick={near ? () => onNear(undefined) : locate}
      >
        {t(near ? 'directory.stopNearMe' : 'position.use')}
      </Button>
      <FieldError>{problem}</FieldError>
    </div>
  );
}

export function DirectoryFilters({
  filters,
  onChange,
  ...near
}: NearProps & { filters: Filters; onChange: (filters: Filters) => void }): ReactNode {
  const { t } = useTranslation('agents');
  const change = (changed: Partial<Filters>): void => onChange({ ...filters, ...changed });
  return (
    <Card>
      <div className={styles.filters}>
        <SelectField
          label={t('place.state')}
          placeholder={t('place.allStates')}
          options={states}
          value={filters.state ?? ''}
          onChange={({ target }) =>
            change({ state: states.find((state) => state === target.value), lga: undefined })
          }
        />
        <SelectField
          label={t('place.lga')}
          placeholder={t('place.allLgas')}
          options={filters.state ? lgasOf(filters.state) : []}
          disabled={!filters.state}
          value={filters.lga ?? ''}
          onChange={({ target }) => change({ lga: target.value })}
        />
        <NearMe {...near} />
        {(['openNow', 'verifiedOnly'] as const).map((name) => (
          <Checkbox
            key={name}
            label={t(`directory.${name}`)}
            checked={filters[name]}
            onChange={({ target }) => change({ [name]: target.checked })}
          />
        ))}
      </div>
    </Card>
  );
}
