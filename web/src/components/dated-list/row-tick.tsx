import type { ReactNode } from 'react';
import styles from './dated-table.module.css';

interface RowTickProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

/** The cell of a `tick` column. */
export function RowTick({ label, checked, onChange }: RowTickProps): ReactNode {
  return (
    <label className={styles.tick}>
      <input
        type="checkbox"
        aria-label={label}
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}
