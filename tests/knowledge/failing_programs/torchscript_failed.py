"""Scripts a module whose forward takes a variable number of arguments."""

import torch

STEP = "`torch.export.export`"


class Total(torch.nn.Module):
    def forward(self, *inputs: torch.Tensor) -> torch.Tensor:
        return torch.stack(inputs).sum()


def main(fixed: bool) -> None:
    inputs = (torch.ones(2), torch.ones(2))
    exported = torch.export.export(Total(), inputs).module() if fixed else torch.jit.script(Total())
    print(exported(*inputs))
