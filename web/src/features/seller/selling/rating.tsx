import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Row } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { StarPicker, Stars } from '../../../components/stars.tsx';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

/** A sale has one rating, so picking stars and sending them are two steps. */
export function Rating({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('selling');
  const utils = trpc.useUtils();
  const [stars, setStars] = useState(0);
  const query = trpc.agents.myRatings.useQuery({ binIds: [binId] });
  const rate = trpc.agents.rate.useMutation({
    onError: showError,
    onSettled: () => utils.agents.invalidate(),
  });
  return (
    <Card title={t('rating.title')}>
      <QueryState query={query} loading={<SkeletonRows count={1} />}>
        {([given]) =>
          given ? (
            <p role="status">
              <Stars value={given.stars} /> {t('rating.thanks')}
            </p>
          ) : (
            <Row spread>
              <StarPicker label={t('rating.title')} value={stars} onChange={setStars} />
              <Button
                variant="secondary"
                disabled={stars === 0}
                busy={rate.isPending}
                onClick={() => rate.mutate({ binId, stars })}
              >
                {t('rating.send')}
              </Button>
            </Row>
          )
        }
      </QueryState>
    </Card>
  );
}
