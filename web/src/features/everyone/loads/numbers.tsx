import { Fragment, type ReactNode } from 'react';
import styles from './numbers.module.css';

/** Numbers of sales or waybills. A line never breaks inside one. */
export function Numbers({ numbers }: { numbers: string[] }): ReactNode {
  return numbers.map((number, index) => (
    <Fragment key={number}>
      {index > 0 && ', '}
      <span className={styles.number} translate="no">
        {number}
      </span>
    </Fragment>
  ));
}
