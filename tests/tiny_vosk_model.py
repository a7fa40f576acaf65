"""Build a tiny Vosk model from synthetic voices, so that the real library can be tested with no download of one.

    python -m tests.tiny_vosk_model

It needs flite, and Kaldi's programs: on the PATH, in --kaldi, or else installed from conda-forge by micromamba.
flite says when each phone ends, so the network is trained on those times and nothing has to be aligned.
The model knows a few dozen words in flite's voices, and is of no use to callers.
"""

import argparse
import hashlib
import os
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from agent.speech.audio import Audio, read_audio, write_audio
from agent.speech.models import models_folder

WORDS = """yes no i don't need know a c x p the next bus when is from to and at going leaving now
downtown oakland airport homestead forbes murray avenue street fourth fifth
oh zero one two three four five six seven eight nine twenty sixty eighty hundred"""
ALSO_SOUNDS_LIKE = {"to": "two"}
# Trained on but left out of the lexicon, so that [unk] has every sound of English to work with.
OTHER_WORDS = """measure children joyful thinking yellow bushes church garage voyage laughing about mother
giraffe purple would shower happy cookie jungle vision bathe noisy catalog young"""
VOICES = ("rms", "slt", "awb")
UTTERANCES, EPOCHS, RATE_HZ = 180, 4, 16_000
STATES, CONTEXT, HIDDEN, CEPSTRA = 3, 6, 192, 13
SILENCE = "pau"
UNKNOWN_PHONE_COST = 2.5
MFCC_CONF = "--use-energy=false\n--dither=0\n--energy-floor=1\n--low-freq=200\n--high-freq=3500\n"
MODEL_CONF = "--acoustic-scale=0.2\n--frame-subsampling-factor=1\n--beam=16\n--lattice-beam=8\n"
MODEL_CONF += "--endpoint.silence-phones=1\n"
KALDI_PACKAGE = "kaldi=5.5.1172=cpu*"


def model_folder():
    """Named after this script's content, so that a changed recipe never meets an old model."""
    return models_folder() / f"tiny-vosk-{hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:8]}"


def flite(*arguments):
    return subprocess.run(["flite", *map(str, arguments)], capture_output=True, text=True, check=True).stdout.split()


def record(work):
    """Write the training audio. Returns each utterance's phones, with the times at which they end."""
    choice, noise = random.Random(0), np.random.default_rng(0)
    timings = {}
    for number in range(UTTERANCES):
        path = work / f"u{number:03}.wav"
        words = choice.sample(WORDS.split(), choice.choice([1, 3, 7, 7])) + choice.sample(OTHER_WORDS.split(), 1)
        choice.shuffle(words)
        timed = flite("-voice", VOICES[number % len(VOICES)], "-psdur", "-t", " ".join(words), "-o", path)
        timings[path.stem] = [(phone, float(end)) for phone, end in (each.split(":") for each in timed)]
        samples = np.pad(read_audio(path).samples(), (0, RATE_HZ // 3)) * choice.uniform(0.3, 1.2)
        samples += noise.normal(0, choice.choice([0, 1e-4, 1e-3, 1e-2]), len(samples))
        write_audio(Audio.from_samples(samples, RATE_HZ), path)
    for number, level in enumerate([0, 0.003, 0.03, 0.1, 0.3]):
        write_audio(Audio.from_samples(noise.normal(0, level, 2 * RATE_HZ), RATE_HZ), work / f"z{number}.wav")
        timings[f"z{number}"] = [(SILENCE, 2.0)]
    (work / "wav.scp").write_text("".join(f"{name} {name}.wav\n" for name in timings))
    return timings


def states_by_frame(timing, frames, phones):
    """Each phone's time is shared evenly among its states. What follows the last phone is silence."""
    states = np.full(frames, STATES // 2)
    start = 0
    for phone, end_s in timing:
        end = max(start, min(frames, round(end_s * 100) - 1))
        states[start:end] = STATES * (phones[phone] - 1) + np.linspace(0, STATES, end - start, endpoint=False)
        start = end
    return states


def topology(phones):
    states = "".join(
        f"<State> {n} <PdfClass> {n} <Transition> {n} 0.6 <Transition> {n + 1} 0.4 </State>\n" for n in range(STATES)
    )
    entry = f"<ForPhones> {' '.join(map(str, phones.values()))} </ForPhones>\n{states}<State> {STATES} </State>"
    return f"<Topology> <TopologyEntry>\n{entry}\n</TopologyEntry> </Topology>\n"


def network(outputs):
    offsets = range(-CONTEXT, CONTEXT + 1, 2)
    spliced = CEPSTRA * len(offsets)
    affine = "NaturalGradientAffineComponent max-change=0.75"
    layers = [
        f"BatchNormComponent dim={spliced}",
        f"{affine} input-dim={spliced} output-dim={HIDDEN}",
        f"RectifiedLinearComponent dim={HIDDEN}",
        f"{affine} input-dim={HIDDEN} output-dim={HIDDEN}",
        f"RectifiedLinearComponent dim={HIDDEN}",
        f"{affine} input-dim={HIDDEN} output-dim={outputs} param-stddev=0 bias-stddev=0",
        f"LogSoftmaxComponent dim={outputs}",
    ]
    lines = [f"input-node name=input dim={CEPSTRA}"]
    below = f"Append({', '.join(f'Offset(input, {offset})' for offset in offsets)})"
    for number, layer in enumerate(layers):
        name = f"layer{number}"
        lines += [f"component name={name} type={layer}", f"component-node name={name} component={name} input={below}"]
        below = name
    return "\n".join([*lines, f"output-node name=output input={below}\n"])


def train(kaldi, work, timings, phones):
    outputs = STATES * len(phones)
    kaldi("compute-mfcc-feats --config=model/conf/mfcc.conf scp:wav.scp ark:features")
    lengths = dict(line.split() for line in kaldi("feat-to-len ark:features ark,t:-").splitlines())
    targets = {name: states_by_frame(timing, int(lengths[name]), phones) for name, timing in timings.items()}
    (work / "targets").write_text("".join(f"{name} {' '.join(map(str, row))}\n" for name, row in targets.items()))
    counts = np.bincount(np.concatenate(list(targets.values())), minlength=outputs) + 1
    (work / "counts").write_text(f"[ {' '.join(map(str, counts))} ]\n")
    (work / "topology").write_text(topology(phones))
    (work / "network").write_text(network(outputs))
    kaldi(f"gmm-init-mono topology {CEPSTRA} mono.mdl tree")
    kaldi("nnet3-init --srand=0 network net")
    kaldi(
        f"ali-to-post ark:targets ark:- | nnet3-get-egs --num-pdfs={outputs} --num-frames=1"
        f" --left-context={CONTEXT} --right-context={CONTEXT} ark:features ark:- ark:examples"
    )
    for epoch in range(EPOCHS):
        kaldi(
            f"nnet3-shuffle-egs --srand={epoch} ark:examples ark:- | nnet3-merge-egs --minibatch-size=256 ark:- ark:-"
            f" | nnet3-train --use-gpu=no 'nnet3-copy --learning-rate={0.004 / 2**epoch} net - |' ark:- net"
        )
    kaldi("nnet3-am-init mono.mdl net - | nnet3-am-adjust-priors - counts model/am/final.mdl")


def lexicon(words, phones):
    """Phones in, words out, as OpenFst text. State 0 is between words; in state 1, [unk] is any run of sounds."""
    arcs = [(0, 0, phones[SILENCE], 0, 0), (1, 0, 0, 0, 0)]
    for phone in sorted(set(phones.values()) - {phones[SILENCE]}):
        arcs += [(0, 1, phone, words["[unk]"], 2 * UNKNOWN_PHONE_COST), (1, 1, phone, 0, UNKNOWN_PHONE_COST)]
    for word, respelled in [*((word, word) for word in WORDS.split()), *ALSO_SOUNDS_LIKE.items()]:
        sounds = [phones[phone] for phone in flite("-ps", "-t", respelled, "-o", "none") if phone != SILENCE]
        states = [0, *range(len(arcs), len(arcs) + len(sounds) - 1), 0]
        arcs += [(states[n], states[n + 1], sound, 0 if n else words[word], 0) for n, sound in enumerate(sounds)]
    return "".join(" ".join(map(str, arc)) + "\n" for arc in arcs) + "0\n"


def make_graph(kaldi, work, phones):
    """The lexicon (HCLr) is kept apart from the word loop (Gr), which is what lets a run-time grammar replace it."""
    words = {word: number for number, word in enumerate(["<eps>", "[unk]", *WORDS.split()])}
    graph = work / "model/graph"
    (graph / "words.txt").write_text("".join(f"{word} {number}\n" for word, number in words.items()))
    (graph / "disambig_tid.int").touch()
    (work / "lexicon").write_text(lexicon(words, phones))
    (work / "loop").write_text("".join(f"0 0 {n} {n} {np.log(len(words))}\n" for n in range(1, len(words))) + "0\n")
    kaldi("fstcompile loop | fstarcsort > model/graph/Gr.fst")
    kaldi("fstcompile lexicon | fstcomposecontext --context-size=1 --central-position=0 labels | fstarcsort > CL.fst")
    kaldi(
        "make-h-transducer labels tree mono.mdl | fsttablecompose - CL.fst | fstrmepslocal"
        " | add-self-loops --self-loop-scale=0.1 --reorder=true mono.mdl"
        " | fstarcsort --sort_type=olabel > model/graph/HCLr.fst"
    )


def find_kaldi(scratch):
    if program := shutil.which("nnet3-train"):
        return Path(program).parent
    if not shutil.which("micromamba"):
        sys.exit("Kaldi is missing: give the folder of its programs with --kaldi, or install micromamba.")
    command = ["micromamba", "create", "-qy", "-p", scratch, "--override-channels", "-c", "conda-forge", KALDI_PACKAGE]
    if subprocess.run(command, stdout=sys.stderr).returncode:
        sys.exit(f"micromamba could not install {KALDI_PACKAGE}.")
    return scratch / "bin"


def build(folder, programs):
    if not shutil.which("flite"):
        sys.exit("flite is missing: install it.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        work = Path(scratch)
        path = f"{(programs or find_kaldi(work / 'kaldi')).resolve()}:{os.environ['PATH']}"
        environment = os.environ | {"PATH": path, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}

        def kaldi(pipeline):
            command = ["bash", "-o", "pipefail", "-c", pipeline]
            done = subprocess.run(command, cwd=work, env=environment, capture_output=True, text=True)
            if done.returncode:
                sys.exit(f"{pipeline}\nfailed:\n{done.stderr[-2000:]}")
            return done.stdout

        for part in ("am", "conf", "graph"):
            (work / "model" / part).mkdir(parents=True)
        (work / "model/conf/mfcc.conf").write_text(MFCC_CONF)
        (work / "model/conf/model.conf").write_text(MODEL_CONF)
        timings = record(work)
        sounds = sorted({phone for timing in timings.values() for phone, _ in timing} - {SILENCE})
        phones = {phone: number for number, phone in enumerate([SILENCE, *sounds], 1)}
        train(kaldi, work, timings, phones)
        make_graph(kaldi, work, phones)
        (work / "model").rename(folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kaldi", type=Path, help="the folder of Kaldi's and OpenFst's programs")
    programs = parser.parse_args().kaldi
    if not model_folder().is_dir():
        build(model_folder(), programs)
    print(model_folder())
