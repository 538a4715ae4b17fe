import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { refreshCampaigns } from '../../app/campaigns';
import { route } from '../../app/route';
import { isIosTab } from '../../device/install';
import { Screen } from '../kit/Screen';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { previewCode } from './CodePreview';
import { Fault } from './Fault';

/** iOS opens every link in Safari, whose storage is apart from the installed app's. */
function SafariAdvice(): JSX.Element {
  const copy = (): unknown =>
    navigator.clipboard.writeText(location.href).then(
      () => toast('Copied. Now open Wayworn from your Home Screen.'),
      () => toast('It could not be copied. Copy the message that the link came in.'),
    );
  return (
    <div class="card stack tight">
      <span>
        Is Wayworn on your Home Screen? Your sheet is there, and links open in the browser. Copy the code, open Wayworn,
        and paste it under “Import or restore”.
      </span>
      <button type="button" class="button" onClick={copy}>
        Copy
      </button>
    </div>
  );
}

/** Where a code's link leads. Nothing changes until the code is taken. */
export function CodeScreen(): JSX.Element {
  const preview = useSignal<JSX.Element | null>(null);
  const code = route.value.rest.join('/');
  useEffect(() => {
    void refreshCampaigns()
      .then(() => previewCode({ text: location.href }))
      .catch((error) => <Fault error={error} />)
      .then(setter(preview));
  }, [code]);
  return (
    <Screen title="A code" back="#/campaigns">
      {isIosTab() && <SafariAdvice />}
      <div class="stack">{preview.value}</div>
    </Screen>
  );
}
