import { MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import { accept, type Parsed } from '@tunlo/units/parsed';
import { phrase } from '@tunlo/units/phrase';
import { Search } from 'lucide-react';
import { type ComponentProps, type ReactNode, type SubmitEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../../components/button.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { base64Of } from '../../../lib/base64.ts';
import { describeError, errorResponseOf } from '../../../lib/errors.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import styles from './parts.module.css';

type FieldProps = ComponentProps<typeof TextField>;

export function NairaField(props: FieldProps): ReactNode {
  return <TextField inputMode="decimal" autoComplete="off" end="₦" {...props} />;
}

interface SearchFieldProps {
  label: string;
  value: string;
  onSearch: (term: string) => void;
}

export function SearchField({ label, value, onSearch }: SearchFieldProps): ReactNode {
  const { t } = useTranslation('operator');
  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSearch(String(new FormData(event.currentTarget).get('term')).trim());
  }
  return (
    <form className={styles.search} onSubmit={search}>
      <TextField
        label={label}
        name="term"
        type="search"
        autoComplete="off"
        maxLength={60}
        defaultValue={value}
        onChange={({ target }) => target.value === '' && onSearch('')}
        end={<IconButton type="submit" icon={Search} label={t('find')} />}
      />
    </form>
  );
}

interface FileFieldProps extends Pick<FieldProps, 'label' | 'hint' | 'accept'> {
  /** Called as soon as another file is chosen, even one that is then refused. */
  onChoose?: () => void;
  /** Makes what is sent out of what was chosen. */
  prepare?: (file: File) => Promise<Parsed<Blob>>;
  /** If it rejects, the field says why. */
  onRead: (base64: string) => Promise<unknown>;
}

export function FileField({ onChoose, prepare, onRead, hint, ...field }: FileFieldProps): ReactNode {
  const { t } = useTranslation(['common', 'operator']);
  const say = usePhrase();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function problemSending(file: File): Promise<string | undefined> {
    try {
      const prepared = prepare ? await prepare(file) : accept(file);
      if (!prepared.ok) return say(prepared.problem);
      if (prepared.value.size > MAX_FILE_BYTES) return say(phrase('catalogue.fileTooLarge'));
      await onRead(await base64Of(prepared.value));
      return undefined;
    } catch (refusal) {
      return errorResponseOf(refusal)?.fields?.file?.join(' ') ?? describeError(refusal, t).join(' ');
    }
  }

  async function choose(file: File | undefined): Promise<void> {
    if (!file) return;
    onChoose?.();
    setError(undefined);
    setBusy(true);
    setError(await problemSending(file));
    setBusy(false);
  }

  return (
    <div className={styles.file} aria-busy={busy}>
      <TextField
        {...field}
        type="file"
        hint={busy ? t('operator:sending') : hint}
        error={error}
        disabled={busy}
        // Otherwise choosing the same file again, once it has been corrected, is no change.
        onClick={({ currentTarget }) => {
          currentTarget.value = '';
        }}
        onChange={({ target }) => choose(target.files?.[0])}
      />
    </div>
  );
}
