import { noteForm } from '@tunlo/contracts/cart/dispute-forms';
import type { DisputeView } from '@tunlo/contracts/cart/disputes';
import { phrase } from '@tunlo/units/phrase';
import { Camera } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Row } from '../../../components/layout.tsx';
import { TextArea } from '../../../components/text-field.tsx';
import { base64Of } from '../../../lib/base64.ts';
import { shrinkPhoto } from '../../../lib/shrink-photo.ts';
import { showError, showProblem } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useCommandId } from '../../../lib/use-command-id.ts';
import { useKeptForm } from '../../../lib/use-kept-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';

type Props = { dispute: DisputeView };

/** Staff read a dispute through the console. */
function useRefresh(): () => Promise<unknown> {
  const utils = trpc.useUtils();
  return () => Promise.all([utils.disputes.get.invalidate(), utils.operator.disputes.get.invalidate()]);
}

function AddPhoto({ dispute }: Props): ReactNode {
  const { t } = useTranslation('disputes');
  const say = usePhrase();
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const add = trpc.disputes.addPhoto.useMutation({ onSuccess: useRefresh() });

  async function send(file: File): Promise<void> {
    const shrunk = await shrinkPhoto(file);
    if (!shrunk.ok || file.size === 0) return showProblem(say(phrase('dispute.notAPhoto')));
    await add.mutateAsync({ disputeId: dispute.id, file: await base64Of(shrunk.value) });
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    await send(file).catch(showError);
    // Otherwise choosing the same photo after a failure is no change.
    input.value = '';
    setBusy(false);
  }

  return (
    <>
      <input ref={picker} type="file" accept="image/*" hidden onChange={({ target }) => choose(target)} />
      <Button variant="secondary" icon={Camera} busy={busy} onClick={() => picker.current?.click()}>
        {t('photo.add')}
      </Button>
    </>
  );
}

export function NoteForm({ dispute }: Props): ReactNode {
  const { t } = useTranslation('disputes');
  const commands = useCommandId();
  const write = trpc.disputes.write.useMutation({ onSuccess: useRefresh() });
  const form = useKeptForm(noteForm, {
    keepAs: `dispute:${dispute.id}`,
    defaultValues: { text: '' },
    async onSubmit(values) {
      await write.mutateAsync({ ...values, disputeId: dispute.id, commandId: commands.idFor(values) });
      commands.forget();
      form.resetField('text', { defaultValue: '' });
    },
  });
  const actions = (
    <Row>
      <Button type="submit" busy={form.busy}>
        {t('note.send')}
      </Button>
      {dispute.actions.includes('addPhoto') && <AddPhoto dispute={dispute} />}
    </Row>
  );
  return (
    <Form form={form} actions={actions}>
      <TextArea label={t('note.label')} hint={t('note.hint')} rows={3} {...form.field('text')} />
    </Form>
  );
}
