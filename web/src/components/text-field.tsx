import { Eye, EyeOff } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';
import styles from './field.module.css';
import { Field, type FieldProps } from './field.tsx';

type InputProps = FieldProps & ComponentProps<'input'>;
type TextFieldProps = InputProps & { start?: ReactNode; end?: ReactNode };

/** `start` and `end` sit inside the box: a dialling code, a unit, a button. */
export function TextField({
  label,
  hideLabel,
  hint,
  error,
  start,
  end,
  ...input
}: TextFieldProps): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => (
        <div className={styles.adorned}>
          {start && <span className={styles.start}>{start}</span>}
          <input {...input} {...control} />
          {end && <span className={styles.end}>{end}</span>}
        </div>
      )}
    </Field>
  );
}

export function PasswordField(props: InputProps): ReactNode {
  const { t } = useTranslation('common');
  const [shown, setShown] = useState(false);
  const toggle = (
    <IconButton
      icon={shown ? EyeOff : Eye}
      label={t(shown ? 'field.hide' : 'field.show')}
      onClick={() => setShown(!shown)}
    />
  );
  return (
    <TextField
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      end={toggle}
      {...props}
    />
  );
}

/** Nigeria is the default country; the phone parser takes the number with or without its 0 or +234. */
export function PhoneField(props: InputProps): ReactNode {
  const { t } = useTranslation('common');
  const country = (
    <>
      <span className={styles.flag} role="img" aria-label={t('field.nigeria')} />
      +234
    </>
  );
  return <TextField type="tel" autoComplete="tel" placeholder="0803 123 4567" start={country} {...props} />;
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  ...textarea
}: FieldProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(control) => <textarea rows={4} {...textarea} {...control} />}
    </Field>
  );
}
