import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, type LinkProps } from 'react-router-dom';
import { Stack } from './layout.tsx';
import styles from './page.module.css';
import { Unbroken } from './unbroken.tsx';

interface HeadingProps {
  title: string;
  /** A number in the title, which is kept on one line. */
  number?: string | undefined;
  lead?: ReactNode;
  actions?: ReactNode;
  back?: Pick<LinkProps, 'to' | 'state'> & { label: string };
}

/** A screen's one `h1`, which also names the browser's tab. */
function PageHeading({ title, number, lead, actions, back }: HeadingProps): ReactNode {
  const { t } = useTranslation('common');
  return (
    <div className={styles.heading}>
      <title>{t('tabTitle', { title })}</title>
      <div className={styles.words}>
        {back && (
          <Link to={back.to} state={back.state} className={styles.back}>
            <ArrowLeft size={18} aria-hidden />
            {back.label}
          </Link>
        )}
        <h1>{number ? <Unbroken word={number}>{title}</Unbroken> : title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {actions}
    </div>
  );
}

/** A whole screen: its heading, then its sections evenly spaced. */
export function Page({
  narrow,
  children,
  ...heading
}: HeadingProps & { narrow?: boolean; children: ReactNode }): ReactNode {
  return (
    <Stack narrow={narrow}>
      <PageHeading {...heading} />
      {children}
    </Stack>
  );
}
