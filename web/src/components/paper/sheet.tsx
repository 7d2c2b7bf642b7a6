import type { ReactNode } from 'react';
import { QrCode } from '../qr-code.tsx';
import styles from './paper.module.css';

// The parts of a document, which look the same on a screen, on A4 and on a 58 mm roll.

export type Fact = [label: string, value: ReactNode];

export function Sheet({ branded = true, children }: { branded?: boolean; children: ReactNode }): ReactNode {
  return (
    <article className={styles.sheet}>
      {branded && (
        <p className={styles.brand} translate="no">
          Tunlo
        </p>
      )}
      {children}
    </article>
  );
}

export function SheetTitle({ children }: { children: ReactNode }): ReactNode {
  return <h2 className={styles.number}>{children}</h2>;
}

/** What a reader must not miss, such as that the document is void. */
export function Stamp({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.stamp}>{children}</p>;
}

/** A fact with no value is left out. */
export function SheetFacts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

type Line = { key: string; name: string; detail?: ReactNode; figure: ReactNode; remark?: string };

export function SheetLines({ lines }: { lines: Line[] }): ReactNode {
  return (
    <ul className={styles.lines}>
      {lines.map(({ key, name, detail, figure, remark }) => (
        <li key={key}>
          {detail ? <strong>{name}</strong> : <span>{name}</span>}
          {detail && <span>{detail}</span>}
          <span className={styles.figure}>{figure}</span>
          {remark && <span className={styles.remark}>{remark}</span>}
        </li>
      ))}
    </ul>
  );
}

/** Its last child is the document's largest figure. */
export function SheetTotal({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <p className={styles.total}>
      <strong>{label}</strong>
      {children}
    </p>
  );
}

export function SheetNote({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.notes}>{children}</p>;
}

/** Lines to write or sign on, which only paper has. */
export function Blanks({ labels }: { labels: string[] }): ReactNode {
  return labels.map((label) => (
    <p key={label} className={styles.blank}>
      {label}
    </p>
  ));
}

export function SheetCode({
  url,
  label,
  children,
}: {
  url: string;
  label: string;
  children: ReactNode;
}): ReactNode {
  return (
    <figure className={styles.check}>
      <QrCode text={url} label={label} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
