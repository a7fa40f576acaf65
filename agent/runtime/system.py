"""Assembling the servers that a script names. One System serves every conversation in the process."""

import functools
import threading
import time
from collections.abc import Callable
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from agent.alarms import Alarms
from agent.dialogue.domain import Domains
from agent.dialogue.generation import Generator
from agent.dialogue.meta import MetaManager
from agent.dialogue.tracking.tracker import load_tracker
from agent.discourse.state import Message, Topic
from agent.hub.hub import Hub, Run
from agent.hub.script import Script, load_script
from agent.hub.servers.dialogue import DiscourseServer, GeneratorServer, ManagerServer, MetaServer, TrackerServer
from agent.hub.servers.floor import FloorServer
from agent.hub.servers.language import LanguageServer
from agent.hub.servers.screen import ScreenServer
from agent.hub.servers.speech import PrimerServer, RecognizerServer, VoiceServer
from agent.hub.servers.understanding import GathererServer, KeyboardServer, ParserServer
from agent.hub.servers.wizard import WizardServer
from agent.runtime.config import Config
from agent.runtime.memory import freeze_gc
from agent.runtime.recording_notice import add_notice, notice_for
from agent.runtime.reloading import DataReloader, Edition
from agent.runtime.settings.desks import DeskSettings
from agent.speech.audio import Audio
from agent.speech.hypothesis import Priming
from agent.speech.language_model import language_model
from agent.speech.languages import ENGLISH
from agent.speech.recognizer import Recognizer, load_recognizer
from agent.speech.voices.phrases import fixed_phrases, split_phrases
from agent.speech.voices.voice import Voice, load_voice
from agent.turnlog.writer import Backlog
from agent.understanding.context import Context
from agent.understanding.corpus import corpus_of, read_transcripts
from agent.understanding.encoder import fetched, models_for
from agent.understanding.languages.interpreter import Interpreter
from agent.understanding.lexicon import Lexicon, vocabulary_of
from db.engine import open_database
from db.names import load_names
from db.zones import home_zone, in_zone

if TYPE_CHECKING:
    from agent.hub.remote.workers import Workers

Clock = Callable[[], datetime]
_SAID_WITHOUT_WORKERS = ("fault", "fault_transfer", "fault_goodbye", "transfer_failed")


class System:
    """Models load on first use, so a batch of typed turns never waits for them."""

    def __init__(self, config: Config, script: Path, logs: Path, clock: Clock, workers: int = 1) -> None:
        self.config, self.logs, self.clock = config, logs, clock
        self.alarms = Alarms()
        self.backlog = Backlog(self.alarms)
        self.is_behind: Callable[[], bool] = lambda: False
        """Whether callers are queuing for a worker. Turns then leave out what they can do without."""
        self._workers = workers
        self._loading = threading.Lock()
        self._recognizer: Recognizer | None = None
        self._voice: Voice | None = None
        self._remote: Workers | None = None
        self._transcripts = read_transcripts(config.speech.transcripts)
        self.engine = open_database(config.db)
        # Now, so that a missing encoder is a message and not a failed turn.
        for model in models_for(config.languages.served):
            fetched(model)
        self.tracker = load_tracker(config.tracker)
        self._script_path = script
        self._script: Script | None = None
        self.hub = DataReloader(self.engine, self._make_hub, config.domains)
        self.hub.warm_up = self._warm_edition
        self._versions = {
            "wayline": version("wayline"),
            "config": config.digest(),
            "script": self.hub.script.digest,
            "tracker": self.tracker.version,
        }

    @property
    def domains(self) -> Domains:
        return self.hub.latest.domains

    @property
    def generator(self) -> Generator:
        return self.hub.latest.generator

    def in_known_words(self, text: str, language: str, domain: str) -> str:
        """As that domain's parser takes them: in English, with operators' aliases replaced."""
        return self._parser.in_english(text, language, domain)

    def local_now(self) -> datetime:
        return in_zone(self.clock(), self.zone)

    def is_staffed(self) -> bool:
        """Whether the person at `calls.transfer_to` is there. It needs no database, which may be what has failed."""
        now = self.local_now()
        return DeskSettings.among(self.config.domains).next_open(now) == now

    def _make_hub(self, domains: Domains, generator: Generator) -> Hub:
        servers = self._servers(domains, generator)
        kinds = {name: type(server) for name, server in servers.items()}
        self._script = self._script or load_script(self._script_path, kinds)
        return Hub(self._script, servers, time.perf_counter)

    def _servers(self, domains: Domains, generator: Generator) -> dict[str, object]:
        settings, served = self.config.dialogue, self.config.languages.served
        self.zone = home_zone(self.engine)
        meta = MetaManager(domains, settings, served)
        self._lexicon = lexicon = Lexicon(load_names(self.engine), lambda: vocabulary_of(domains, self.clock()))
        self._interpreter = interpreter = Interpreter(domains, served, lambda: vocabulary_of(domains, self.clock()))
        self._parser = ParserServer(domains, settings, lexicon, interpreter)
        self._corpus = functools.cache(lambda code: corpus_of(domains, code, lexicon.phrases, self._transcripts))
        return {
            "primer": PrimerServer(domains, settings, lexicon, self._corpus),
            "recognizer": RecognizerServer(self.recognizer, served),
            "language": LanguageServer(self.config.languages, interpreter, meta, generator),
            "keyboard": KeyboardServer(meta),
            "screen": ScreenServer(domains),
            "parser": self._parser,
            "gatherer": GathererServer(settings),
            "floor": FloorServer(),
            "wizard": WizardServer(),
            "meta": MetaServer(meta),
            "tracker": TrackerServer(self.tracker, settings),
            "manager": ManagerServer(domains, meta, settings),
            "discourse": DiscourseServer(meta, generator),
            "generator": GeneratorServer(generator),
            "voice": VoiceServer(self.voice, lexicon),
        }

    def recognizer(self) -> Recognizer:
        with self._loading:
            self._reach_workers()
            self._recognizer = self._recognizer or load_recognizer(
                self.config.speech, self._workers, self.config.languages.served
            )
            return self._recognizer

    def voice(self) -> Voice:
        with self._loading:
            self._reach_workers()
            self._voice = self._voice or load_voice(self.config.speech)
            return self._voice

    def _reach_workers(self) -> None:
        if self.config.nats and not self._remote:
            from agent.hub.remote.workers import Workers

            self._remote = Workers(self.config.nats, self.config.speech)
            self._recognizer, self._voice = self._remote.recognizer, self._remote.voice

    def problems(self) -> list[str]:
        """Why a caller could not be heard or answered just now."""
        return self._remote.problems() if self._remote else []

    def _warm_edition(self, edition: Edition) -> None:
        self._warm_meanings(ENGLISH)
        for domain in edition.domains.values():
            domain.warm_up(self.clock())
        if self._recognizer:
            self._warm_language_models()

    def _warm_language_models(self) -> None:
        """A worker on another machine makes its own, at the first turn that it hears."""
        for code in self.config.languages.served:
            language_model(self._corpus(code), code)

    def warm_parsers(self) -> None:
        with freeze_gc():
            for domain in self.domains.values():
                domain.parse("hello there", Context(self.clock(), Topic()))
                domain.warm_up(self.clock())
            self.generator.warm_up()
            self._interpreter.warm_up()
            for code in (ENGLISH, *self.config.languages.served):
                self._warm_meanings(code)

    def _warm_meanings(self, language: str) -> None:
        self._parser.understander.meanings(language).scores("hello there")
        for taught in self._parser.understander.taught(language).values():
            taught.likeness("hello there")

    def warm_up(self) -> None:
        """Load the parsers and both models, and voice the greeting, so that the first caller waits for none."""
        from agent.speech.voices.phrase_voice import PhraseVoice

        self.warm_parsers()
        if isinstance(voice := self.voice(), PhraseVoice):
            languages = {ENGLISH, *self.config.languages.served}
            voice.fixed = frozenset(phrase for code in languages for phrase in self._fixed_phrases(code))
        greeting = Run({"now": self.clock(), "heard_text": None}, {})
        self.hub.run("greet", greeting)
        if notice := notice_for(self.config.privacy):
            add_notice(greeting, notice, self.generator)
        first, *others = self.config.languages.served
        sounds = [self.voice().speak(phrase, first) for phrase in split_phrases(greeting.logged["reply"])]
        for code in others:
            switched = Message("meta.language_switched", {"code": code})
            self.voice().speak(self.generator.in_language(code).generate([switched]), code)
        self._warm_language_models()
        self.recognizer().recognize(sounds[0], Priming())
        if self._remote:
            apologies = (self.generator.generate([Message(f"meta.{key}")]) for key in _SAID_WITHOUT_WORKERS)
            self._remote.voice.keep({phrase for text in apologies for phrase in split_phrases(text)})
        if isinstance(voice, PhraseVoice):
            voice.rehearse(self._fixed_phrases(ENGLISH))

    def announcement(self, key: str) -> Audio:
        """A prompt of its own, in the language that calls open in."""
        code = self.config.languages.served[0]
        return self.voice().speak(self.generator.in_language(code).generate([Message(key)]), code)

    def _fixed_phrases(self, language: str) -> list[str]:
        return fixed_phrases(text for texts in self.generator.in_language(language).prompts.values() for text in texts)

    def versions(self) -> dict[str, str]:
        models = {"recognizer": self._recognizer, "voice": self._voice}
        data = {f"data.{name}": domain.version for name, domain in self.domains.items()}
        data |= {"data.names": self._lexicon.version} if self._lexicon.version else {}
        return (
            self._versions | data | {name: model.version for name, model in models.items() if model and model.version}
        )

    def close(self) -> None:
        self.backlog.write_out()
        if self._voice:
            self._voice.close()
        if self._remote:
            self._remote.close()
        self.engine.dispose()
