import { Printer } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Button } from '../button.tsx';
import styles from './paper.module.css';

const A4 = 'size: A4; margin: 20mm';

/** A 58 mm printer marks only the middle 48. CSS has no endless page, so it is as long as what is printed. */
function rollFor(lengthPx: number): string {
  return `size: 58mm calc(${lengthPx}px + 12mm); margin: 5mm`;
}

/** Two buttons, and an unseen copy of `children` that is all that the printer gets. */
export function Printing({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('paper');
  const printout = useRef<HTMLDivElement>(null);
  const [page, setPage] = useState(A4);

  function print(rules: string): void {
    flushSync(() => setPage(rules));
    window.print();
  }

  const printed = (
    <div ref={printout} className={styles.printed} data-paper={page === A4 ? 'a4' : 'roll'}>
      <style media="print">{`@page { ${page} } body { background: none } #root { display: none }`}</style>
      {children}
    </div>
  );
  return (
    <>
      <Button variant="secondary" icon={Printer} onClick={() => print(A4)}>
        {t('printA4')}
      </Button>
      <Button
        variant="secondary"
        icon={Printer}
        onClick={() => print(rollFor(printout.current?.scrollHeight ?? 0))}
      >
        {t('printRoll')}
      </Button>
      {createPortal(printed, document.body)}
    </>
  );
}
