function whyNot(error: Error): string {
  if (!isSecureContext) return 'The camera needs an HTTPS address.';
  if (error.name === 'NotAllowedError') return 'Wayworn has no permission to use the camera.';
  return error.name === 'NotReadableError' ? 'Another app is using the camera.' : 'No camera was found.';
}

/** Shows the rear camera in a video until the returned function is called. */
export function film(video: HTMLVideoElement, onFault: (reason: string) => void): () => void {
  let filming: Promise<MediaStream | undefined> | undefined;
  const stop = (): void => {
    void filming?.then((stream) => {
      for (const track of stream?.getTracks() ?? []) track.stop();
    });
    filming = undefined;
  };
  const start = async (): Promise<MediaStream | undefined> => {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: 'environment', width: { ideal: 1280 } },
      });
      video.srcObject = stream;
      video.play().catch(() => undefined);
      return stream;
    } catch (error) {
      onFault(whyNot(error as Error));
      return undefined;
    }
  };
  // iOS lets the video die in the background, so it starts afresh on each return.
  const follow = (): void => {
    stop();
    if (!document.hidden) filming = start();
  };
  follow();
  document.addEventListener('visibilitychange', follow);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    stop();
  };
}
