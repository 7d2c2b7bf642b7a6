import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { classNames } from '../lib/class-names.ts';
import { Button, IconButton } from './button.tsx';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  /** At the side and full height, and closed by a tap outside. */
  drawer?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. It covers toasts, so a form in it shows its problems itself. */
export function Dialog({ title, drawer, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation('common');
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before removal hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={classNames(styles.dialog, drawer && styles.drawer)}
      closedby={drawer ? 'any' : undefined}
      aria-labelledby={titleId}
      onCancel={onClose}
    >
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={t('close')} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}

interface ConfirmDialogProps extends DialogProps {
  confirmLabel: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
}

export function ConfirmDialog({
  confirmLabel,
  danger,
  busy,
  onConfirm,
  children,
  ...dialog
}: ConfirmDialogProps): ReactNode {
  const { t } = useTranslation('common');
  return (
    <Dialog {...dialog}>
      {children}
      <DialogActions>
        <Button variant="secondary" onClick={dialog.onClose}>
          {t('cancel')}
        </Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
