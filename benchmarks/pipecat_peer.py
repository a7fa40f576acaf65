"""The peer of benchmarks/gap.py: Pipecat's stock local pipeline, with Smart Turn and a fixed reply, on AudioSocket.

It runs in an environment of its own: python pipecat_peer.py WHISPER_FOLDER VOICE_FILE PORT
"""

import asyncio
import contextlib
import struct
import sys
from pathlib import Path

import numpy as np
import soxr
from loguru import logger
from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import InputAudioRawFrame, LLMContextFrame, TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.turns.user_stop import TurnAnalyzerUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

REPLY = "The next bus leaves at five past eight."
LINE_HZ, WHISPER_HZ, AUDIO = 8000, 16_000, 0x10
TRANSPORT = TransportParams(audio_in_enabled=True, audio_out_enabled=True, audio_out_10ms_chunks=2)


class Input(BaseInputTransport):
    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)


class Output(BaseOutputTransport):
    def __init__(self, writer):
        super().__init__(TRANSPORT)
        self._writer = writer

    async def start(self, frame):
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame):
        self._writer.write(struct.pack(">BH", AUDIO, len(frame.audio)) + frame.audio)
        await asyncio.sleep(len(frame.audio) / 2 / LINE_HZ)
        return True


class FixedReply(FrameProcessor):
    """Stands where a language model would, and takes no time."""

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        await self.push_frame(TTSSpeakFrame(REPLY) if isinstance(frame, LLMContextFrame) else frame, direction)


async def take_call(reader, writer, whisper: str, voice: Path):
    caller = Input(TRANSPORT)
    hearing = WhisperSTTService(device="cpu", compute_type="int8", settings=WhisperSTTService.Settings(model=whisper))
    speaking = PiperTTSService(download_dir=voice.parent, settings=PiperTTSService.Settings(voice=voice.stem))
    smart_turn = UserTurnStrategies(stop=[TurnAnalyzerUserTurnStopStrategy(turn_analyzer=LocalSmartTurnAnalyzerV3())])
    listening = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer(), user_turn_strategies=smart_turn)
    turns = LLMContextAggregatorPair(LLMContext(), user_params=listening)
    pipeline = Pipeline([caller, hearing, turns.user(), FixedReply(), speaking, Output(writer), turns.assistant()])
    rates = PipelineParams(audio_in_sample_rate=WHISPER_HZ, audio_out_sample_rate=LINE_HZ)
    worker, started = PipelineWorker(pipeline, params=rates), asyncio.Event()
    worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    await started.wait()
    await worker.queue_frame(TTSSpeakFrame("Hello. How can I help?"))
    with contextlib.suppress(asyncio.IncompleteReadError, ConnectionError):
        while True:
            kind, size = struct.unpack(">BH", await reader.readexactly(3))
            payload = await reader.readexactly(size)
            if kind == AUDIO:
                pcm = soxr.resample(np.frombuffer(payload, np.int16), LINE_HZ, WHISPER_HZ).tobytes()
                await caller.push_audio_frame(InputAudioRawFrame(pcm, WHISPER_HZ, 1))
    await worker.cancel()
    await running


async def main(whisper: str, voice: str, port: str):
    server = await asyncio.start_server(lambda *ends: take_call(*ends, whisper, Path(voice)), "127.0.0.1", int(port))
    print("Listening", file=sys.stderr, flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="WARNING")
    asyncio.run(main(*sys.argv[1:]))
