import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './field.module.css';
import { Field, type FieldProps } from './field.tsx';

interface SelectFieldProps extends FieldProps, ComponentProps<'select'> {
  options: readonly (string | { value: string; label: string })[];
  /** The text of a first option whose value is empty. */
  placeholder?: string;
}

export function SelectField({
  label,
  hideLabel,
  hint,
  error,
  options,
  placeholder,
  ...select
}: SelectFieldProps): ReactNode {
  const choices = options.map((option) =>
    typeof option === 'string' ? { value: option, label: option } : option,
  );
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <div className={styles.adorned}>
          <select {...select} {...control} className={classNames(control.className, styles.select)}>
            {placeholder && <option value="">{placeholder}</option>}
            {choices.map((choice) => (
              <option key={choice.value} value={choice.value}>
                {choice.label}
              </option>
            ))}
          </select>
          <span className={classNames(styles.end, styles.passive)}>
            <ChevronDown size={20} aria-hidden />
          </span>
        </div>
      )}
    </Field>
  );
}
