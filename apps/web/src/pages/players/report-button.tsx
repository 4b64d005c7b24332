import type { ReportRequest } from '@out-of-order/protocol';
import { MAX_REASON_LENGTH } from '@out-of-order/protocol';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { words } from '../../language/words.ts';
import { asPlayer } from '../../online/account.ts';
import { api } from '../../online/api.ts';
import { announce } from '../../ui/notices.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { IconButton } from '../../ui/widgets/icon-button.tsx';

export function ReportButton({ subject }: { subject: Pick<ReportRequest, 'run' | 'player'> }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const title = subject.run ? words.report.run : words.report.name;

  async function send(form: FormData): Promise<void> {
    await asPlayer((token) => api.report({ ...subject, reason: String(form.get('reason')) }, token));
    announce(words.report.sent);
  }

  return (
    <>
      <IconButton icon="report" label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} confirm={words.report.send} onConfirm={send} onClose={() => setOpen(false)}>
          <label class="labelled">
            {words.report.reason}
            <input class="field" name="reason" maxLength={MAX_REASON_LENGTH} autocomplete="off" />
          </label>
        </Dialog>
      )}
    </>
  );
}
