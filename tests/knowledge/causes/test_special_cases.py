"""Errors that a wide cause matches, and that have a fix of their own."""

import pytest

from tests.rigs.advice import proposal


def raised(path, function, code, error):
    frame = f'  File "{path}", line 12, in {function}\n    {code}'
    return f"Traceback (most recent call last):\n{frame}\n{error}"


@pytest.mark.parametrize(
    ("log", "fix"),
    [
        ("ModuleNotFoundError: No module named 'transformers_modules.Chat-V2'", "Rename the model"),
        (
            raised(
                "transformers/training_args.py",
                "_setup_devices",
                "self.distributed_state = PartialState()",
                "NameError: name 'PartialState' is not defined",
            ),
            "pip install -U accelerate",
        ),
        (
            raised(
                "/env/site-packages/transformers/trainer_pt_utils.py",
                "<module>",
                "class LayerWiseDummyScheduler(LRScheduler):",
                "NameError: name 'LRScheduler' is not defined",
            ),
            "Upgrade PyTorch",
        ),
        ("Exception: cublasLt ran into an error!", "bitsandbytes>=0.45"),
        (
            raised(
                "deepspeed/comm/comm.py",
                "mpi_discovery",
                "from mpi4py import MPI",
                "ModuleNotFoundError: No module named 'mpi4py'",
            ),
            "in place of `python`",
        ),
        (
            raised(
                "torch/utils/cpp_extension.py",
                "_get_cuda_arch_flags",
                "raise ValueError(message)",
                "ValueError: Unknown CUDA arch (8.9) or GPU not supported",
            ),
            "8.6+PTX",
        ),
        (
            raised(
                "/tmp/pip-build-env-x/overlay/setuptools/build_meta.py",
                "run_setup",
                "exec(code, locals())",
                "ModuleNotFoundError: No module named 'torch'",
            ),
            "--no-build-isolation",
        ),
        ('simple_knn.cu(90): error: identifier "FLT_MAX" is undefined', "<float.h>"),
        (
            raised(
                "keras/engine/data_adapter.py",
                "__init__",
                "if class_weight:",
                "ValueError: The truth value of an array with more than one element is ambiguous.",
            ),
            "dict(enumerate(weights))",
        ),
        (
            raised(
                "legacy_seq2seq/python/ops/seq2seq.py",
                "embedding_attention_seq2seq",
                "encoder_cell = copy.deepcopy(cell)",
                "TypeError: can't pickle _thread.RLock objects",
            ),
            "__deepcopy__",
        ),
        (
            "ImportError: cannot import name 'string_int_label_map_pb2' from 'object_detection.protos'",
            "protoc",
        ),
        ("TypeError: code() takes at most 15 arguments (16 given)", "same minor version"),
        ("AttributeError: module '__main__' has no attribute '__spec__'", "__spec__ = None"),
        ("AttributeError: module 'faiss' has no attribute 'StandardGpuResources'", "faiss-gpu"),
        ("ModuleNotFoundError: No module named 'upfirdn2d_plugin'", "torch_extensions"),
        (
            raised(
                "torch_utils/custom_ops.py",
                "get_plugin",
                "module = importlib.import_module(module_name)",
                "ModuleNotFoundError: No module named 'bias_act_plugin'",
            ),
            "take `module` from",
        ),
        (
            raised(
                "torch/nn/modules/transformer.py",
                "forward",
                "output = mod(output, is_causal=is_causal)",
                "TypeError: forward() got an unexpected keyword argument 'is_causal'",
            ),
            "**kwargs",
        ),
        (
            "TypeError: CustomTrainer.training_step() takes 3 positional arguments but 4 were given",
            "num_items_in_batch",
        ),
        ("AttributeError: module 'spconv' has no attribute 'SparseModule'", "spconv.pytorch"),
        ("AttributeError: module 'clip' has no attribute 'load'", "unrelated packages"),
        (
            raised(
                "chumpy/__init__.py",
                "<module>",
                "from numpy import bool, int, float",
                "ImportError: cannot import name 'bool' from 'numpy'",
            ),
            "numpy<1.24",
        ),
        (
            "TypeError: on_train_batch_end() missing 1 required positional argument: 'dataloader_idx'",
            "dataloader_idx=0",
        ),
        (
            raised(
                "sklearn/preprocessing/_data.py",
                "inverse_transform",
                "X -= self.min_",
                "ValueError: operands could not be broadcast together with shapes (10,2) (5,) (10,2)",
            ),
            "second scaler",
        ),
        ("TypeError: Fraction.__new__() got an unexpected keyword argument '_normalize'", "nltk>=3.9"),
    ],
)
def test_the_special_fix_replaces_the_general_steps(log, fix):
    [step] = proposal(f"```\n{log}\n```", title="Training fails").checklist
    assert fix in step


def test_a_name_missing_in_the_reporters_own_callback_is_not_blamed_on_torch():
    caller = '  File "/env/site-packages/transformers/trainer.py", line 7, in train\n    step()\n'
    log = raised("train.py", "compute_loss", "nn.MSELoss()", "NameError: name 'nn' is not defined")
    checklist = proposal(log.replace("  File", f"{caller}  File")).checklist
    assert checklist and "Upgrade PyTorch" not in str(checklist)


def test_audio_is_resampled_to_the_rate_in_the_error():
    [step] = proposal("```\nValueError: 22050 SR doesn't match target 44100 SR\n```").checklist
    assert "-ar 44100" in step


def test_torchrun_without_libuv_is_not_told_to_set_the_variable():
    log = raised(
        "torch/distributed/elastic/rendezvous/static_tcp_rendezvous.py",
        "next_rendezvous",
        "self._store = TCPStore(",
        "RuntimeError: use_libuv was requested but PyTorch was build without libuv support",
    )
    [step] = proposal(log).checklist
    assert "plain `python`" in step
