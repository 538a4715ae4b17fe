import { type Sent, send } from '../../device/share';
import { toast } from './toast';

/** Saves or shares a file. If the share sheet would not open, one more tap tries again. */
export async function sendFile(
  file: File,
  way: 'share' | 'save' = 'save',
  onSent?: (how: Sent) => void,
): Promise<void> {
  const sent = await send(file, way);
  if (sent === 'refused')
    toast(`${file.name} is ready, but not saved yet.`, { label: 'Save', run: () => void sendFile(file, way, onSent) });
  else if (sent !== 'dropped') onSent?.(sent);
}
