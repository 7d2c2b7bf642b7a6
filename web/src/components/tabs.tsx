import { type KeyboardEvent, type ReactNode, useId } from 'react';
import styles from './segments.module.css';

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: string }[];
  value: Id;
  onChange: (id: Id) => void;
  /** The chosen tab's content. */
  children: ReactNode;
}

const arrowSteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Id>): ReactNode {
  const prefix = useId();

  function moveFrom(index: number, event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    const next = step && tabs.at((index + step) % tabs.length);
    if (!next) return;
    onChange(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }

  return (
    <>
      <div className={styles.segments} role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            className={styles.segment}
            aria-selected={tab.id === value}
            aria-controls={prefix}
            tabIndex={tab.id === value ? 0 : -1}
            onClick={() => onChange(tab.id)}
            onKeyDown={(event) => moveFrom(index, event)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + value}>
        {children}
      </div>
    </>
  );
}
