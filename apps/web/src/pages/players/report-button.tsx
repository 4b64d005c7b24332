import type { ReportRequest } from '@out-of-order/protocol';
import { MAX_REASON_LENGTH } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { useServices } from '../../ui/services.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';
import { LabelledField } from '../../ui/widgets/text-field.tsx';

export function ReportButton({ subject }: { subject: Omit<ReportRequest, 'reason'> }): JSX.Element {
  const { account, api, notices } = useServices();
  const [isOpen, setOpen] = useState(false);
  const title = subject.run ? words.report.run : words.report.name;

  async function send(form: FormData): Promise<void> {
    await account.asPlayer((token) => api.report({ ...subject, reason: String(form.get('reason')) }, token));
    notices.announce(words.report.sent);
  }

  return (
    <>
      <IconButton icon="report" label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} confirm={words.report.send} onConfirm={send} onClose={() => setOpen(false)}>
          <LabelledField label={words.report.reason} name="reason" limit={MAX_REASON_LENGTH} />
        </Dialog>
      )}
    </>
  );
}
