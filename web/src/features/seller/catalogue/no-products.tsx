import type { Category } from '@tunlo/contracts/catalogue/categories';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { HOME_PATH } from './paths.ts';

interface NoProductsProps {
  category: Category | undefined;
  term: string;
  /** Whether the same search finds something in another category. */
  foundElsewhere: boolean;
}

export function NoProducts({ category, term, foundElsewhere }: NoProductsProps): ReactNode {
  const { t } = useTranslation('catalogue');
  const { search } = useLocation();
  const title = category === 'raw' && term ? t('search.noneNamed', { term }) : t('search.none');
  if (!term) {
    return (
      <EmptyState icon={SearchX} title={title}>
        {t('search.emptyAdvice')}
      </EmptyState>
    );
  }
  const action = (
    <ButtonLink to={{ pathname: HOME_PATH, search: foundElsewhere ? search : '' }}>
      {t(foundElsewhere ? 'search.everywhere' : 'search.seeAll')}
    </ButtonLink>
  );
  return (
    <EmptyState icon={SearchX} title={title} action={action}>
      {t(foundElsewhere ? 'search.elsewhere' : 'search.advice')}
    </EmptyState>
  );
}
