function cameraErrorMessage(error: Error): string {
  if (!isSecureContext) return 'The camera needs an HTTPS address.';
  if (error.name === 'NotAllowedError') return 'Wayworn has no permission to use the camera.';
  return error.name === 'NotReadableError' ? 'Another app is using the camera.' : 'No camera was found.';
}

/** Shows the rear camera in a video until the returned function is called. */
export function film(video: HTMLVideoElement, onFault: (reason: string) => void): () => void {
  let opening: Promise<MediaStream | undefined> | undefined;
  const stop = (): void => {
    void opening?.then((stream) => {
      for (const track of stream?.getTracks() ?? []) track.stop();
    });
    opening = undefined;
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
      onFault(cameraErrorMessage(error as Error));
      return undefined;
    }
  };
  // iOS can stop the stream in the background, so restart it whenever the page is shown again.
  const restart = (): void => {
    stop();
    if (!document.hidden) opening = start();
  };
  restart();
  document.addEventListener('visibilitychange', restart);
  return () => {
    document.removeEventListener('visibilitychange', restart);
    stop();
  };
}

/** Films until the first frame, and gives its size. */
export function tryCamera(): Promise<[width: number, height: number]> {
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  let stop = (): void => undefined;
  return new Promise<[number, number]>((done, fail) => {
    video.onloadeddata = () => done([video.videoWidth, video.videoHeight]);
    stop = film(video, (reason) => fail(new Error(reason)));
  }).finally(() => stop());
}
