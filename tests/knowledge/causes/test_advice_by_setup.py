"""Advice that is right for one card, system or release, and wrong for another."""

import pytest

from bot.answer import answer
from tests.rigs.advice import proposal

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device"
NEW_BUILD = "sm_75 sm_80 sm_86 sm_90 sm_100 sm_120"
FOR_BLACKWELL = "CUDA 12.8 or later"
FOR_VOLTA = '"torch<2.15" torchvision --index-url https://download.pytorch.org/whl/cu126'


def advise(text):
    return proposal(text)


def steps(text):
    return "\n".join(advise(text).checklist)


def incompatible(card, architecture, supported):
    return (
        f"{card} with CUDA capability {architecture} is not compatible with the current PyTorch installation."
        f"\nThe current PyTorch install supports CUDA capabilities {supported}."
    )


def out_of_range(card, capability, oldest, newest):
    return (
        f"UserWarning: \n    Found GPU0 {card} which is of cuda capability {capability}.\n"
        "    Minimum and Maximum cuda capability supported by this version of PyTorch is\n"
        f"    ({oldest}) - ({newest})"
    )


def not_listed(card, capability, *supported):
    return (
        f"UserWarning: Found GPU0 {card} which is of compute capability (CC) {capability}.\n"
        "The following list shows the CCs this version of PyTorch was built for and the hardware CCs it "
        "supports:\n" + "\n".join(f"- {each} which supports hardware CC >={each}" for each in supported)
    )


@pytest.mark.parametrize(
    "setup",
    [
        incompatible("Tesla P100-PCIE-16GB", "sm_60", NEW_BUILD),
        incompatible("NVIDIA Graphics Device", "sm_70", f"{NEW_BUILD} sm_121a compute_120"),
        out_of_range("NVIDIA GeForce GTX 1070", "6.1", "7.0", "12.0"),
        not_listed("NVIDIA TITAN V", "7.0", "7.5", "10.0", "12.0"),
        "GPU: Tesla V100\ntorch==2.11.0+cu128",
        "GPU: GTX 1080 Ti\ntorch==2.16.0",
    ],
)
def test_an_old_card_is_sent_to_the_last_builds_that_support_it(setup):
    checklist = advise(f"{setup}\n{NO_KERNEL}").checklist
    assert FOR_VOLTA in checklist[0]
    assert FOR_BLACKWELL not in "".join(checklist)


@pytest.mark.parametrize(
    "setup",
    [
        incompatible("NVIDIA Graphics Device", "sm_120", "sm_50 sm_60 sm_70 sm_90"),
        out_of_range("NVIDIA Graphics Device", "10.0", "5.0", "9.0"),
        not_listed("NVIDIA Graphics Device", "12.0", "5.0", "7.0", "9.0"),
        "PyTorch fails on my 5070 Ti.",
    ],
)
def test_a_new_card_is_sent_to_a_newer_build(setup):
    checklist = advise(f"{setup}\n{NO_KERNEL}").checklist
    assert FOR_BLACKWELL in checklist[0]
    assert "12.6" not in "".join(checklist)


@pytest.mark.parametrize(
    "setup",
    [
        f"torch.cuda.get_arch_list() gives {NEW_BUILD}",
        'File "torch/nn/functional.py", line 5090, in pad',
        "GPU: RTX 5090\ntorch==2.8.0+cu128",
        incompatible("Tesla K80", "sm_37", NEW_BUILD),
    ],
)
def test_no_build_is_named_that_would_not_help(setup):
    advice = steps(f"{setup}\n{NO_KERNEL}")
    assert "PyTorch" in advice
    assert FOR_BLACKWELL not in advice and FOR_VOLTA not in advice


@pytest.mark.parametrize(("target", "is_advised"), [("gfx1032", True), ("gfx1201", False), ("gfx90c", False)])
def test_the_targets_that_rocm_lists_are_not_the_reporters_card(target, is_advised):
    report = (
        f"rocBLAS error: Cannot read /opt/rocm/TensileLibrary.dat: Illegal seek for GPU arch : {target}\n"
        'List of available TensileLibrary Files :\n"/opt/rocm/TensileLibrary_lazy_gfx90a.dat"\n'
        "['gfx900', 'gfx942']\nPYTORCH_ROCM_ARCH=gfx906;gfx1200"
    )
    assert ("HSA_OVERRIDE_GFX_VERSION" in steps(report)) == is_advised


ALLOCATOR = "[W301 09:12:44.5 CUDACachingAllocator.cpp:3900] {} (free: 65536, total: 8589934592)."
ALLOCATION = "memory allocation failed with OOM on device 1 while trying to allocate 2097152 bytes"
MAPPING = "expandable_segments: memory mapping failed with OOM on device 0 while trying to map 20971520 bytes"


@pytest.mark.parametrize("warning", [ALLOCATION, MAPPING])
def test_the_allocators_warning_is_about_the_gpu(warning):
    advice = advise(ALLOCATOR.format(warning))
    assert advice.cause.id == "gpu-out-of-memory"


def test_an_allocation_that_was_retried_does_not_hide_a_later_error():
    later = "Traceback (most recent call last):\n  File \"fit.py\", line 9, in run\nKeyError: 'mask'"
    assert advise(f"{ALLOCATOR.format(ALLOCATION)}\n{later}").report.root.text == "KeyError: 'mask'"


@pytest.mark.parametrize(("standard", "other"), [("17", "20"), ("20", "17")])
def test_the_standard_advised_is_the_one_that_the_header_asks_for(standard, other):
    error = f"all.h:5:2: error: #error C++{standard} or later compatible compiler is required to use PyTorch."
    checklist = advise(error).checklist
    assert f"`-std=c++{standard}`" in checklist[0]
    assert f"++{other}" not in "".join(checklist)


def test_an_old_card_that_nvcc_rejects_is_told_which_cuda_dropped_it():
    assert "CUDA 13 everything before" in steps("nvcc fatal   : Unsupported gpu architecture 'compute_70'")


def test_numpy_2_needs_a_later_torch_on_windows():
    assert "2.4.1 on Windows" in steps("RuntimeError: Numpy is not available")


@pytest.mark.parametrize("tensor", ["lstm/strided_slice:0", "args_1:0"])
def test_tensorflow_2_5_fails_with_later_numpy_too(tensor):
    error = f"NotImplementedError: Cannot convert a symbolic Tensor ({tensor}) to a numpy array."
    assert "TensorFlow 2.5 and older" in answer("", error).reply


def loading(package):
    return (
        "Traceback (most recent call last):\n"
        f'  File "/env/site-packages/{package}/loading.py", line 80, in from_pretrained\n'
        "RuntimeError: CUDA error: out of memory"
    )


SGLANG = ("sglang", "0.4.6", "`--disable-cuda-graph`", "1.0.1", "`--disable-decode-cuda-graph --disable-pre")
TRANSFORMERS = ("transformers", "4.55.4", "`torch_dtype=", "5.27.0", "`dtype=")
SERVING = "$ python -m sglang.launch_server --model-path m\n"


@pytest.mark.parametrize(
    ("error", "package", "before", "old", "after", "new"),
    [
        (SERVING + "RuntimeError: CUDA error: an illegal memory access was encountered", *SGLANG),
        (SERVING + "RuntimeError: CUDA error: operation not permitted when stream is capturing", *SGLANG),
        (SERVING + "Watchdog timeout (self.watchdog_timeout=300)", *SGLANG),
        (SERVING + "Capturing batches\nFatal Python error: Segmentation fault", *SGLANG),
        (loading("transformers"), *TRANSFORMERS),
        ("RuntimeError: FlashAttention only support fp16 and bf16 data type", *TRANSFORMERS),
        (loading("diffusers"), "diffusers", "0.39.0", "`torch_dtype=", "0.44.0", "`dtype="),
        (
            "torch.jit.frontend.UnsupportedNodeError: try blocks aren't supported",
            *("torch", "1.13.1", "`torch.jit.trace`", "2.16.0", "`torch.export.export`"),
        ),
    ],
)
def test_an_option_is_spelled_as_in_the_reporters_version(error, package, before, old, after, new):
    def spellings(versions):
        advice = steps(f"{versions}\n{error}")
        return [each for each in (old, new) if each in advice]

    assert spellings(f"{package}=={before}") == [old]
    assert spellings(f"{package}=={after}") == [new]
    assert spellings("") == [old, new]
