import { Share, SquarePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { install, isInstalled, isIosTab } from '../../device/install';
import { installOffer } from '../../device/installOffer';
import './keeping.css';

export function IosSteps(): JSX.Element {
  return (
    <ol class="install-steps">
      <li>
        <span>
          <Share />
        </span>
        1. Tap Share, in the toolbar or its menu
      </li>
      <li>
        <span>
          <SquarePlus />
        </span>
        2. Choose Add to Home Screen
      </li>
      <li>
        <img src="./apple-touch-icon.png" alt="" />
        3. Open it from there once, while online
      </li>
    </ol>
  );
}

export function InstallButton(): JSX.Element | null {
  return (
    installOffer.value && (
      <button type="button" class="button" onClick={install}>
        Install Wayworn
      </button>
    )
  );
}

export function Install(): JSX.Element {
  if (isInstalled()) return <p>Wayworn is installed.</p>;
  if (isIosTab()) {
    return (
      <>
        <IosSteps />
        <p>The installed app starts empty. To move a campaign, back it up here and restore it there.</p>
      </>
    );
  }
  if (!isSecureContext) return <p>Wayworn can be installed only from an HTTPS address.</p>;
  return (
    <>
      <p>
        Installed, Wayworn opens from your home screen, and its data is safer.
        {!installOffer.value && " Look for Install or Add to Home screen in the browser's menu."}
      </p>
      <InstallButton />
    </>
  );
}
