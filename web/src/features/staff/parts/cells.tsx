import type { Person } from '@tunlo/contracts/auth/views';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { Children, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { consolePath, type Section } from '../paths.ts';
import { useMayOpen } from './closed-sections.ts';
import styles from './parts.module.css';

/** A value with smaller notes under it. */
export function Noted({
  notes,
  children,
}: {
  notes: (string | false | null)[];
  children: ReactNode;
}): ReactNode {
  return (
    <span className={styles.lines}>
      <span>{children}</span>
      {notes.filter(Boolean).map((note) => (
        <span key={String(note)} className="muted">
          {note}
        </span>
      ))}
    </span>
  );
}

/** Plain text to a reader who may not open it. */
export function CellLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  if (!useMayOpen()(to)) return <span>{children}</span>;
  return (
    <Link className={styles.link} to={to}>
      {children}
    </Link>
  );
}

export function Open({
  section,
  id,
  children,
}: {
  section: Section;
  id?: string;
  children: ReactNode;
}): ReactNode {
  return <CellLink to={consolePath(section, id)}>{children}</CellLink>;
}

/** Several things in one cell, each on its own line and far enough apart to tap. */
export function Several({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className={styles.several}>{Children.map(children, (child) => child && <span>{child}</span>)}</span>
  );
}

export function PersonLink({
  person,
  section = 'people',
}: {
  person: Person | null;
  section?: Section;
}): ReactNode {
  const { t } = useTranslation('operator');
  if (!person) return <span className="muted">{t('unnamed')}</span>;
  return (
    <Open section={section} id={person.id}>
      {section === 'agents' ? person.username : t('fullName', { replace: person })}
    </Open>
  );
}

export function PayeeLink({ payeeId, person }: { payeeId: string; person: Person | null }): ReactNode {
  const { t } = useTranslation('operator');
  return isWalkInPayee(payeeId) ? <span>{t('sales.walkIn')}</span> : <PersonLink person={person} />;
}

export function Buttons({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.buttons}>{children}</div>;
}
