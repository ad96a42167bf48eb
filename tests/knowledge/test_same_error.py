from dataclasses import replace

import pytest

from classifier.reading import read_report
from knowledge.same_error import Fingerprint, failure_of

TORCH = (
    '  File "/usr/lib/python3.10/site-packages/torch/nn/linear.py", line 9, in {}\n    return F.linear(x)\n'
)


def failure(error, path="/home/ada/lab/data.py", function="load", code="step()", below=""):
    frame = f'  File "{path}", line {len(path)}, in {function}\n    {code}\n'
    return failure_of(read_report("", f"```\nTraceback (most recent call last):\n{frame}{below}{error}\n```"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "FileNotFoundError: [Errno 2] No such file or directory: '/data/run 1/labels.txt'",
            r"FileNotFoundError: [WinError 3] The system cannot find the path specified: 'D:\\labels.txt'",
        ),
        (
            "torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB (GPU 0; 9 GiB free)",
            "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 1 has 1 MiB free",
        ),
        (
            "ImportError: cannot import name 'Ledger' from 'lab' (/opt/lab/__init__.py)",
            r"ImportError: cannot import name 'Ledger' from 'lab' (C:\Program Files\lab\__init__.py)",
        ),
        ("RuntimeError: Invalid device string: 'cuda:1'", "RuntimeError: Invalid device string: 'cuda:3'"),
        ("OSError: cannot identify 'pics/7/a.png'", "OSError: cannot identify 'pics/12/a.png'"),
        (
            "IndexError: index 7 is out of bounds for size 5",
            "IndexError: index 120 is out of bounds for size 80",
        ),
        (
            "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x768 and 512x10)",
            "RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x768 and 512x10)",
        ),
    ],
)
def test_folders_systems_numbers_and_a_librarys_frames_may_differ(one, other):
    theirs = failure(other, r"C:\Users\bo\lab\data.py", below=TORCH.format("_forward"))
    assert failure(one, below=TORCH.format("forward")).is_same(theirs)


@pytest.mark.parametrize(
    ("template", "one", "other"),
    [
        ("KeyError: '{}'", "layer.1.bias", "layer.2.bias"),
        ("KeyError: '{}'", "layer 1", "layer 2"),
        ("KeyError: '{}'", "blocks/1/kernel:0", "blocks/2/kernel:0"),
        ('RuntimeError: Missing key(s) in state_dict: "layer.{}.bias".', 1, 2),
        ("RuntimeError: size mismatch for encoder.{}.fc.weight: copying a param", 1, 2),
        ("TypeError: {}() got an unexpected keyword argument 'lr'", "fit", "tune"),
        ("RuntimeError: shape '[{}, 3]' is invalid for input of size 10", 4, 8),
        ("RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x{} and 512x10)", 768, 1024),
        ("RuntimeError: The size of tensor a ({}) must match the size of tensor b (3)", 4, 8),
        ("ValueError: expected shape (None, {}, 3)", 224, 256),
        ("TypeError: Got unsupported ScalarType {}", "float16", "float64"),
        ("FileNotFoundError: [Errno 2] No such file or directory: '/data/{}'", "labels.txt", "best.pt"),
    ],
)
def test_another_key_function_shape_or_file_is_another_error(template, one, other):
    assert failure(template.format(one)).is_same(failure(template.format(one)))
    assert not failure(template.format(one)).is_same(failure(template.format(other)))


def test_the_place_counts_except_for_an_import():
    assert not failure("KeyError: 'text'").is_same(failure("KeyError: 'text'", function="save"))
    missing = "ModuleNotFoundError: No module named 'einops'"
    assert failure(missing).is_same(failure(missing, "run.py", "<module>"))


def test_a_vague_message_needs_its_traceback_and_its_line():
    vague = "IndexError: list index out of range"
    assert not failure(vague, code="rows[0]").is_same(failure(vague, code="labels[n]"))
    assert failure_of(read_report("", f"```\n{vague}\n```")) is None
    assert failure("KeyError: 'text'").is_same(failure_of(read_report("", "```\nKeyError: 'text'\n```")))


def test_the_digests_that_receipts_hold_do_not_change():
    assert failure("KeyError: 'text'").fingerprint == Fingerprint("06750c4a7ad6", "e0169db7f590", "", True)


def test_a_key_with_a_number_is_named_and_still_fits_a_receipt_that_has_no_digest_of_it():
    numbered = failure("KeyError: 'layer 1'")
    assert (numbered.wording, numbered.pattern) == ("KeyError: 'layer 1'",) * 2
    assert replace(numbered.fingerprint, keys="").matches(numbered.fingerprint)


def test_a_notebooks_cell_is_known_by_its_failing_line_in_colab_as_in_jupyter():
    def in_cell(heading, code="row['text']"):
        lines = (
            f"KeyError      Traceback (most recent call last)\n{heading}\n----> 2 {code}\n\nKeyError: 'text'"
        )
        return failure_of(read_report("", f"```\n{lines}\n```"))

    colab = "<ipython-input-3-5f2c> in <cell line: 2>()"
    for heading in ("Cell In[7], line 2", "/tmp/ipython-input-41.py in <cell line: 0>()"):
        assert in_cell(colab).is_same(in_cell(heading))
    assert not in_cell(colab).is_same(in_cell(colab, "config[name]"))
