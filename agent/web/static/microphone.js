// Opens the microphone, with the browser's echo cancellation, and says in plain words why it would not open.

const REASONS = {
  NotAllowedError: "The microphone is blocked. Allow it for this site in your browser's settings.",
  NotFoundError: "No microphone was found.",
  NotReadableError: "The microphone is in use by another program.",
};
export const LOST = "The microphone stopped working.";

export function whyNot(error) {
  if (!isSecureContext) return "Browsers give the microphone only to HTTPS pages.";
  return REASONS[error.name] ?? "The microphone could not be opened.";
}

// Returns the function that closes it. `onFrame` is given an Int16Array every 20 ms.
export async function openMicrophone(onFrame, onLost) {
  // At the device's own rate, since some browsers will not resample a microphone.
  const context = new AudioContext();
  try {
    await context.audioWorklet.addModule("/static/capture.js");
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true, channelCount: 1 };
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    const [track] = stream.getAudioTracks();
    const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
    capture.port.onmessage = ({ data }) => onFrame(data);
    track.onended = onLost;
    context.createMediaStreamSource(stream).connect(capture).connect(context.destination);
    context.resume();
    return () => {
      capture.port.onmessage = null;
      track.stop();
      context.close();
    };
  } catch (error) {
    context.close();
    throw error;
  }
}
