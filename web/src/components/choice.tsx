import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './choice.module.css';
import { FieldError } from './field.tsx';

type ChoiceProps = ComponentProps<'input'> & { label: ReactNode; hint?: ReactNode; error?: string };

function Choice({ label, hint, error, className, ...input }: ChoiceProps): ReactNode {
  return (
    <div>
      <label className={classNames(styles.choice, className)}>
        <input aria-invalid={error ? true : undefined} {...input} />
        <span className={styles.text}>
          {label}
          {hint && <span className="muted"> {hint}</span>}
        </span>
      </label>
      <FieldError>{error}</FieldError>
    </div>
  );
}

export function Checkbox(props: ChoiceProps): ReactNode {
  return <Choice type="checkbox" {...props} />;
}

export function Switch(props: ChoiceProps): ReactNode {
  return <Choice type="checkbox" role="switch" className={styles.switch} {...props} />;
}

/** One of a group, drawn as a card that is easy to hit. */
export function Radio(props: ChoiceProps): ReactNode {
  return <Choice type="radio" className={styles.card} {...props} />;
}

export function ChoiceGroup(props: {
  label: string;
  hideLabel?: boolean;
  error?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend className={props.hideLabel ? 'visually-hidden' : styles.legend}>{props.label}</legend>
      {props.children}
      <FieldError>{props.error}</FieldError>
    </fieldset>
  );
}
