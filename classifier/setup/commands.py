"""Command lines: their flags, overrides and environment variables."""

import re
from itertools import islice

from classifier.lazy_regex import lazy_regex
from classifier.setup.page import Page
from classifier.setup.sheet import Sheet
from classifier.setup.types import Source, Value
from classifier.setup.values import parse_value

MAX_COMMAND = 2000
_MAX_COMMANDS = 40
_MAX_WORDS = 300

_PROGRAMS = (
    r"python[\d.]{0,4}+(?:\.?exe)?(?= {1,9}+(?:-[uwxmo]\b|\\\n|\S{1,200}?\.py\b))",
    r"torchrun(?= {1,9}+[-\\]| \S{1,200}?\.py)",
    r"deepspeed(?= {1,9}+(?:--|\\)| \S{1,200}?\.py)",
    "accelerate launch",
    *(rf"{launcher}(?= -)" for launcher in ("mpirun", "mpiexec", "horovodrun", "srun", "sbatch", "bsub")),
    *(rf"{shell}(?<!\.{shell})(?= \S{{1,200}}?\.sh\b)" for shell in ("bash", "sh")),
    *(rf"{tool} train\b" for tool in ("llamafactory-cli", "axolotl", "allennlp", "ludwig", "spacy")),
    r"darknet(?:\.exe)? (?:detector|classifier) (?:train|test|map|demo|valid)\b",
    r"caffe(?:\.bin|\.exe)? train\b",
    r"yolo(?: detect| segment| classify| pose)?(?: train\b|(?= task=| mode=))",
    r"fairseq-(?:hydra-)?train",
    "onmt_train",
    r"swift (?:sft|rlhf|pt)\b",
    r"tune run(?= -)",
    "vllm serve",
    r"docker run\b",
)
# One word of a command, after spaces or a continued line. A flag on a new line continues it too.
_WORD = lazy_regex(
    r"(?:[ \t]*+[\\^][ \t]*+\n[\s>]{0,80}+|[ \t]*+\n[ \t>]{0,80}+(?=--[a-zA-Z])|[ \t]++(?:\\ ++)?)"
    r"((?:[\w.+-]{1,80}+=)?(?:\"[^\"\n]{0,300}+\"|'[^'\n]{0,300}+')|(?:[^\s`'\"\\，。]|\\(?=\S)){1,400}+)"
)
_FLAG = lazy_regex(r"--?[A-Za-z][\w.-]{0,79}")
_LONE_FLAG = lazy_regex(r"--(?<![\w-]--)[A-Za-z][\w.-]{0,79}+(?:=|[ \t]++(?=[\d.\[]))\[?[^\s`'\"，。]")
_DIRECTIVE = lazy_regex(r"#(?:SBATCH|BSUB)")
_OVERRIDE = lazy_regex(r"\+{0,2}([A-Za-z_][\w.]{0,79})=(.+)")
# Detectron's `SOLVER.IMS_PER_BATCH 2`.
_YACS_KEY = lazy_regex(r"[A-Z_]{2,30}(?:\.[A-Z_\d]{1,40})+|NUM_GPUS|OUTPUT_DIR")
_VARIABLES_BEFORE = lazy_regex(
    r"(?<![^\s`'\"$>#])(?:[A-Z][A-Z\d_]{2,60}+=\S{0,100}+ ++)*+(?:[\w.~/-]{0,100}/)?$"
)
# CUDA_VISIBLE_DEVICES=0,1   os.environ["NCCL_DEBUG"] = "INFO"
_VARIABLE = lazy_regex(
    r"((?:CUDA|NCCL|PYTORCH|TORCH|TF|XLA|OMP|MKL|HIP|FLAGS|MASTER|WORLD|TOKENIZERS|JAX|VLLM)_\w{2,50}+)"
    r"(?:['\"]\] ?= ?|=| = )(\"[^\"\n]{0,200}\"|'[^'\n]{0,200}'|[\w:.,=/-]{0,200}+)"
)
# PyTorch's error messages advise these, so they are not the reporter's.
_ADVICE = lazy_regex(r"(?:passing|try setting|[Ss]et|with|variable|[Ss]etting|Compile with) `?$")
_NOT_TRAINING = lazy_regex(r"-m (?:pip|venv|\S*collect_env)|setup\.py|collect_env")
_OTHER_TOOL = lazy_regex(r"\b(?:bazel|gcc|nvcc|c?make|pip3?|conda|git|apt|configure|Configured)\b")
_INLINE_CONFIG = lazy_regex(r"""'\{[^'\n]{0,300}+'|"\{[^"\n]{0,300}+\"""")
_REFERENCE = lazy_regex(r"\$\{?(\w{1,40})\}?")
_LAUNCHERS = frozenset({"python", "python3", "train", "launch", "torchrun", "deepspeed"})
_ENDS = frozenset({"|", "||", "&&", "&", ">", ">>", "2>&1", ";", "Traceback", "export"})


def read_commands(sheet: Sheet, page: Page) -> str | None:
    """Adds the settings of every command, and returns the one most likely to have started the run."""
    text = sheet.text
    commands = []
    end = 0
    page = page.narrowed(text)
    starts = sorted([start for program in _PROGRAMS for start in page.find(program)], key=re.Match.start)
    for start in starts[:_MAX_COMMANDS]:
        if start.start() < end or sheet.full:
            continue
        words, end = _split(text, start.end())
        command = " ".join([text[start.start() : start.end()], *words])
        if not _NOT_TRAINING.search(command):
            _add_words(sheet, start.start(), words)
            lead = text[max(0, start.start() - 200) : start.start()].rpartition("\n")[2]
            variables = _VARIABLES_BEFORE.search(lead) if "=" in lead or lead.endswith("/") else None
            commands.append(((variables[0] if variables else "") + command)[:MAX_COMMAND])
        _take(sheet, start.start(), end)
    variable_spans = _add_variables(sheet)
    sheet.next_reader()
    for span in variable_spans:
        sheet.take(*span)
    sheet.next_reader()
    _add_lone_flags(sheet)
    return min(commands, key=_unlikeliness, default=None)


def _take(sheet: Sheet, start: int, end: int) -> None:
    """Takes a command, but leaves a config that was passed inline to the other readers."""
    for config in _INLINE_CONFIG.finditer(sheet.text, start, end):
        sheet.take(start, config.start())
        start = config.end()
    sheet.take(start, end)


def _unlikeliness(command: str) -> tuple[bool, bool]:
    return command.startswith("docker"), not re.search("train|tune|sft", command)


def _split(text: str, position: int) -> tuple[list[str], int]:
    """The words of a command, up to where prose or output begins."""
    words: list[str] = []
    takes_value = False
    while len(words) < _MAX_WORDS and (match := _WORD.match(text, position)):
        word = match[1]
        if word in _ENDS or word.endswith(":") or ("(" in word and word[0] not in "'\"" and "=" not in word):
            break
        # A plain word belongs to the command only as a flag's value.
        if word.isalpha() and not takes_value and word not in _LAUNCHERS and words:
            following = _WORD.match(text, match.end())
            if not following or not following[1].startswith("-"):
                break
        if word.startswith("Namespace("):
            break
        takes_value = (word[0] == "-" and "=" not in word) or bool(_YACS_KEY.fullmatch(word))
        position = match.end()
        if word[-1] in ".,;)" and word[-2:-1].isalnum() and "(" not in word and "[" not in word:
            words.append(word[:-1])
            if not text.startswith(" -", position):
                break
        else:
            words.append(word)
    return words, position


def _add_words(sheet: Sheet, position: int, words: list[str], source: Source = Source.COMMAND) -> None:
    index = 0
    while index < len(words) and not sheet.full:
        word = words[index]
        index += 1
        name, equals, text = word.partition("=")
        if override := _OVERRIDE.fullmatch(word):
            section, _, name = override[1].rpartition(".")
            sheet.add(position, name, _value(sheet, override[2]), section, source)
        elif _YACS_KEY.fullmatch(word) and index < len(words):
            section, _, name = word.rpartition(".")
            sheet.add(position, name, _value(sheet, words[index]), section, source)
            index += 1
        elif _FLAG.fullmatch(name) and name not in ("-m", "-u"):
            values = [text] if equals else _flag_values(words, index)
            index += 0 if equals else len(values)
            parsed = tuple(_value(sheet, value) for value in values) or (True,)
            sheet.add(position, name, parsed[0] if len(parsed) == 1 else parsed, "", source)


def _flag_values(words: list[str], index: int) -> list[str]:
    """`--img 640 480` has two values, and `--standalone train.py` has none."""
    if index == len(words):
        return []
    word = words[index]
    is_script = word.endswith(".py") and words[index - 1] not in ("--config", "--cfg", "-c", "-f")
    if is_script or _FLAG.match(word) or _OVERRIDE.fullmatch(word) or _YACS_KEY.fullmatch(word):
        return []
    end = index + 1
    while word.isdigit() and end < len(words) and words[end].isdigit():
        end += 1
    return words[index:end]


def _value(sheet: Sheet, text: str) -> Value:
    value = parse_value(text)
    # `--lr ${lr}` takes the value of the script's `lr=5e-5`.
    if isinstance(value, str) and (reference := _REFERENCE.fullmatch(value)):
        head = sheet.text[:10_000]
        for prefix in ("\n", " "):
            if (at := head.find(f"{prefix}{reference[1]}=")) >= 0:
                return parse_value(head[at : at + 200].split()[0].partition("=")[2].strip("'\""))
    return value


def _add_variables(sheet: Sheet) -> list[tuple[int, int]]:
    spans = []
    for match in islice(_VARIABLE.finditer(sheet.text), _MAX_WORDS):
        lead = sheet.text[max(0, match.start() - 16) : match.start()]
        if lead[-1:].isalnum() or lead.endswith(("_", ".")):
            continue
        spans.append(match.span())
        is_devices = match[1].endswith("VISIBLE_DEVICES")
        if (is_devices or not _ADVICE.search(lead)) and match[2]:
            sheet.add(match.start(), match[1], parse_value(match[2].rstrip(".,")), "", Source.COMMAND)
    return spans


def _add_lone_flags(sheet: Sheet) -> None:
    """Scheduler directives, and flags whose command is missing or unknown."""
    for directive in islice(_DIRECTIVE.finditer(sheet.text), _MAX_COMMANDS):
        words, end = _split(sheet.text[directive.end() : directive.end() + 200], 0)
        _add_words(sheet, directive.start(), words[:2])
        sheet.take(directive.start(), directive.end() + end)
    sheet.next_reader()
    end = 0
    for flag in islice(_LONE_FLAG.finditer(sheet.text), _MAX_WORDS):
        if flag.start() >= end and not sheet.full:
            words, length = _split(" " + sheet.text[flag.start() : flag.start() + MAX_COMMAND], 0)
            end = flag.start() + length - 1
            if not _OTHER_TOOL.search(
                sheet.text[max(0, flag.start() - 120) : flag.start()].rpartition("\n")[2]
            ):
                _add_words(sheet, flag.start(), words, Source.COMMAND if len(words) > 5 else Source.MENTION)
            _take(sheet, flag.start(), end)
    sheet.next_reader()
