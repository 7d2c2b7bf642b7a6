import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { classNames } from '../lib/class-names.ts';
import styles from './button.module.css';
import { Spinner } from './spinner.tsx';

interface Appearance {
  /** `money` is for the one action that moves money. */
  variant?: 'primary' | 'money' | 'secondary' | 'quiet' | 'danger';
  size?: 'md' | 'lg';
  block?: boolean;
  icon?: LucideIcon;
}

function classesOf({ variant = 'primary', size, block }: Appearance, className?: string): string {
  return classNames(
    styles.button,
    styles[variant],
    size === 'lg' && styles.large,
    block && styles.block,
    className,
  );
}

function ignore(event: MouseEvent): void {
  event.preventDefault();
}

type ButtonProps = Appearance & ComponentProps<'button'> & { busy?: boolean };

/** A busy button ignores presses but is not disabled, which would take the keyboard's focus from it. */
export function Button({
  variant,
  size,
  block,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classesOf({ variant, size, block }, className)}
      aria-busy={busy || undefined}
      aria-disabled={busy || undefined}
      onClick={busy ? ignore : onClick}
      {...rest}
    >
      <span className={styles.content}>
        {Icon && <Icon size={20} aria-hidden />}
        {children}
      </span>
      {busy && (
        <span className={styles.wait}>
          <Spinner />
        </span>
      )}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  block,
  icon: Icon,
  className,
  children,
  ...rest
}: Appearance & LinkProps): ReactNode {
  return (
    <Link className={classesOf({ variant, size, block }, className)} {...rest}>
      <span className={styles.content}>
        {Icon && <Icon size={20} aria-hidden />}
        {children}
      </span>
    </Link>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children' | 'block' | 'size'> & { icon: LucideIcon; label: string };

export function IconButton({ label, variant = 'quiet', className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button variant={variant} className={classNames(styles.iconOnly, className)} title={label} {...rest}>
      <span className="visually-hidden">{label}</span>
    </Button>
  );
}
