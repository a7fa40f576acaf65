"""Sound that is in memory, as a response that a browser can play."""

import io
import wave

from fastapi import Response

from agent.speech.audio import Audio


def as_wav(audio: Audio) -> Response:
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, audio.rate_hz, 0, "NONE", ""))
        sound.writeframes(audio.pcm)
    return Response(file.getvalue(), media_type="audio/wav")
