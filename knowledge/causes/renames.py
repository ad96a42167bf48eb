"""Options that a release replaced, so that a step can name the one that the reporter's version has."""

from collections.abc import Mapping
from dataclasses import dataclass

from knowledge.checks.case import Version, version
from knowledge.checks.wording import dotted


@dataclass(frozen=True)
class Rename:
    package: str
    since: Version
    old: str
    new: str

    def spelling(self, packages: Mapping[str, str]) -> str:
        """As code, given the versions by package. Both spellings when the version is not known."""
        if release := version(packages.get(self.package)):
            return f"`{self.new if release >= self.since else self.old}`"
        return f"`{self.new}` (before {self.package} {dotted(self.since)}, `{self.old}`)"


# By the name of the placeholder.
RENAMES = {
    "diffusers_bfloat16": Rename("diffusers", (0, 40), "torch_dtype=torch.bfloat16", "dtype=torch.bfloat16"),
    "transformers_bfloat16": Rename(
        "transformers", (4, 56), "torch_dtype=torch.bfloat16", "dtype=torch.bfloat16"
    ),
    "sglang_no_cuda_graphs": Rename(
        "sglang", (1, 0), "--disable-cuda-graph", "--disable-decode-cuda-graph --disable-prefill-cuda-graph"
    ),
    "torch_tracer": Rename("torch", (2, 10), "torch.jit.trace", "torch.export.export"),
}
