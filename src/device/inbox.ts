// What another app shares with Wayworn. The service worker is handed it, and keeps it until Import opens.

const CACHE = 'wayworn-inbox';
/** The manifest's `share_target` names this address, and the form's fields. */
export const SHARE_ACTION = 'share';
const MOST_MB = 100;

/** Why a share was not kept, by the last word of the address that Import is then opened at. */
export const SHARE_FAULTS = new Map([
  ['too-large', `That is too large to share: the limit is ${MOST_MB} MB. Save it, and use Choose files.`],
  ['not-kept', 'What was shared could not be read or kept. Save it to this phone, and use Choose files.'],
]);

export interface Shared {
  files: File[];
  text: string;
}

function sharedIn(form: FormData): Shared {
  const [title = '', text = '', url = ''] = ['title', 'text', 'url'].map((name) => String(form.get(name) ?? ''));
  return {
    // A form with no file has a nameless, empty one in its place.
    files: form.getAll('files').flatMap((file) => (file instanceof File && (file.name || file.size) ? file : [])),
    // Android puts a link in the text, and others beside it.
    text: (text.includes(url) ? text : `${text}\n${url}`.trim()) || title,
  };
}

/** Keeps a share, and gives the route to open. */
export async function keepShared(request: Request): Promise<string> {
  try {
    const form = await request.formData();
    const { files, text } = sharedIn(form);
    if (files.reduce((all, { size }) => all + size, text.length) > MOST_MB * 1024 * 1024) return '#/import/too-large';
    await (await caches.open(CACHE)).put(SHARE_ACTION, new Response(form));
    return '#/import';
  } catch {
    return '#/import/not-kept';
  }
}

/** Gives what was shared, once. */
export async function takeShared(): Promise<Shared | null> {
  // Without HTTPS there are no caches, and no worker to have filled one.
  const kept = await globalThis.caches?.match(SHARE_ACTION, { cacheName: CACHE }).catch(() => undefined);
  if (!kept) return null;
  return kept
    .formData()
    .then(sharedIn)
    .finally(async () => (await caches.open(CACHE)).delete(SHARE_ACTION));
}
