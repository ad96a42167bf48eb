"""The texts that people post. No two crash reports are alike, so that no cache flatters a figure."""

from random import Random

_FAILURES = [
    (
        "Out of memory after {n} steps",
        "loss.backward()",
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {n}.00 MiB. GPU 0 has a total "
        "capacity of 23.65 GiB of which 12.06 MiB is free.",
    ),
    (
        "Error in the head with {n} features",
        "logits = self.head(features)",
        "RuntimeError: mat1 and mat2 shapes cannot be multiplied (32x{n} and 4096x10)",
    ),
    (
        "Fails on the GPU, run {n}",
        "hidden = inputs + self.positions",
        "RuntimeError: Expected all tensors to be on the same device, but found at least two devices, "
        "cuda:0 and cpu!",
    ),
    (
        "Cannot resume from step {n}",
        "model.load_state_dict(saved)",
        "RuntimeError: Error(s) in loading state_dict for Net:\n\tsize mismatch for head.weight: copying a "
        "param with shape torch.Size([{n}, 512]) from checkpoint, the shape in current model is "
        "torch.Size([10, 512]).",
    ),
    (
        "The loader dies in a container, job {n}",
        "for batch in loader:",
        "RuntimeError: DataLoader worker (pid {n}) is killed by signal: Bus error. It is possible that "
        "dataloader's workers are out of shared memory. Please try to raise your shared memory limit.",
    ),
    (
        "Training on my own {n} classes crashes",
        "loss = criterion(logits, labels)",
        "IndexError: Target {n} is out of bounds.",
    ),
]
_OTHER_ISSUES = [
    ("Feature request: a cosine schedule", "It would be nice to have an option for {n} warm-up steps."),
    ("Will you release the larger weights?", "Thanks for the paper. Do you plan to publish model {n}?"),
    ("Typo in the README", "Line {n} of the README says 'trian' where it should say 'train'."),
    ("Question about the licence", "May we use the {n} pretrained weights in a commercial product?"),
]
_REMARKS = [
    "Is there any news on this? I have been waiting for {n} minutes.",
    "Thanks, I will try that with seed {n} tomorrow.",
    "I use torch 2.4.1 and Python 3.11, and the data set has {n} images.",
]


def crash_report(chance: Random) -> tuple[str, str]:
    """A title and a body, with up to 120 lines of training log before the traceback."""
    title, statement, error = chance.choice(_FAILURES)
    number = chance.randrange(11, 4000)
    steps = range(chance.choice([0, 5, 20, 120]))
    lines = [
        "I ran `python train.py --batch-size 32` with torch 2.4.1, and it crashes.\n\n```",
        *(f"epoch 1 step {step} loss {chance.uniform(1, 3):.4f} lr 0.0003" for step in steps),
        "Traceback (most recent call last):",
        f'  File "train.py", line {chance.randrange(200, 400)}, in <module>\n    main()',
        f'  File "train.py", line {chance.randrange(20, 200)}, in main\n    {statement}',
        error.format(n=number),
        "```",
    ]
    return title.format(n=number), "\n".join(lines)


def other_issue(chance: Random) -> tuple[str, str]:
    title, body = chance.choice(_OTHER_ISSUES)
    return title, body.format(n=chance.randrange(2, 900))


def remark(chance: Random) -> str:
    return chance.choice(_REMARKS).format(n=chance.randrange(2, 900))
