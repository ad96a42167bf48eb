import itertools
import os
import time
from types import SimpleNamespace

from bot.runner.instruments.gpu import GpuMeter
from bot.runner.instruments.host import HostMeter
from bot.runner.instruments.recorder import Recorder, Series
from bot.runner.protocol import MAX_SAMPLES, Limits, Sample


def test_a_long_series_stays_short_and_keeps_its_span_and_its_spike():
    series = Series()
    for second in range(9_000):
        series.add(Sample(seconds=second, host_bytes=10**9 if second == 1_234 else second))
    assert MAX_SAMPLES / 2 <= len(series.samples) <= MAX_SAMPLES
    assert [sample.seconds for sample in series.samples] == list(range(7, 9_000, 8))
    assert max(sample.host_bytes for sample in series.samples) == 10**9
    assert {sample.gpu_bytes for sample in series.samples} == {None}


def test_output_that_waits_for_a_held_up_runner_is_no_hang(tmp_path, monkeypatch):
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb") as _, os.fdopen(writer, "wb", buffering=0) as job:
        recorder = Recorder(
            {reader: None}, HostMeter(os.getpid()), GpuMeter([], are_reserved=False), tmp_path
        )
        clock = itertools.count(time.monotonic() + 60, 60)
        monkeypatch.setattr("bot.runner.instruments.recorder.time", SimpleNamespace(monotonic=clock.__next__))
        job.write(b"step 1\n")
        assert [recorder.passed_limit(Limits(silence_seconds=30)) for _ in range(2)] == [None, "hang"]
