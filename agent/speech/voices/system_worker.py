"""The process that runs pyttsx3. A JSON line `[phrase, path]` comes in; `null` or a problem goes out."""

import json
import os
import sys
import threading


def main(words_per_minute: int) -> None:
    # pyttsx3 and its engines print, so the answers get a channel of their own.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    try:
        import pyttsx3

        engine = pyttsx3.init()
        engine.setProperty("rate", words_per_minute)
        # runAndWait may return while espeak-ng's own thread is still writing the file.
        finished = threading.Event()
        engine.connect("finished-utterance", lambda **_: finished.set())
        for line in sys.stdin:
            finished.clear()
            engine.save_to_file(*json.loads(line))
            engine.runAndWait()
            finished.wait()
            print("null", file=answers)
    except Exception as error:
        print(json.dumps(str(error) or type(error).__name__), file=answers)


if __name__ == "__main__":
    main(int(sys.argv[1]))
