// Opening the microphone, and saying why when the browser will not.

const REASONS = {
  NotAllowedError: "The browser has blocked the microphone for this page. Allow it from the icon in the address bar.",
  NotFoundError: "No microphone was found. Plug one in and try again.",
  NotReadableError: "The microphone could not be opened. Another program may be using it.",
};

const NOT_SECURE =
  "Browsers give the microphone only to pages on HTTPS or on this same computer, and a shared table is plain HTTP. " +
  "Type instead, or use your keyboard's dictation key.";

/** Calls `onChunk` with 16 kHz samples, and `onLost` if it is unplugged. Resolves to a function that closes it. */
export async function openMicrophone(onChunk, onLost) {
  if (!isSecureContext || !navigator.mediaDevices) throw new Error(NOT_SECURE);
  const context = new AudioContext();
  let stream;
  const close = () => {
    stream?.getTracks().forEach((track) => track.stop());
    if (context.state !== "closed") context.close();
  };
  try {
    await context.audioWorklet.addModule("/static/js/capture.js");
    stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  } catch (error) {
    close();
    throw new Error(REASONS[error.name] ?? error.message);
  }
  const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
  capture.port.onmessage = (event) => onChunk(event.data);
  context.createMediaStreamSource(stream).connect(capture);
  stream.getTracks()[0].addEventListener("ended", onLost);
  return close;
}
