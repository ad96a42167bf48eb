"""Reads the settings and the environment out of a report."""

from collections.abc import Mapping

from classifier.setup.blocks import read_blocks
from classifier.setup.commands import read_commands
from classifier.setup.cuda import read_cuda
from classifier.setup.devices import count_gpus, read_visible_devices
from classifier.setup.gpus import read_gpus
from classifier.setup.literals import read_literals
from classifier.setup.page import Page
from classifier.setup.pairs import read_pairs
from classifier.setup.prose import read_prose
from classifier.setup.roles import ROLES, assign_roles, number_of
from classifier.setup.sheet import Sheet
from classifier.setup.stack import read_stack
from classifier.setup.systems import read_system
from classifier.setup.types import Facts, Setting, Setup
from classifier.setup.versions import read_packages, read_python


def read_setup(text: str, other_runs: str = "") -> Setup:
    """What the text states about its run. Evaluates nothing, takes linear time and never raises.

    `other_runs` gives only what `text` leaves open about the machine and its software.
    """
    page = Page(text)
    sheet = Sheet(page.text)
    command = read_commands(sheet, page)
    read_literals(sheet)
    read_blocks(sheet)
    read_pairs(sheet)
    settings = sheet.settings()

    roles = assign_roles(settings)
    unread = page.narrowed(sheet.text)
    for role in ROLES:
        if role not in roles and (said := read_prose(unread, role)):
            roles[role] = said

    visible = read_visible_devices(page, settings)
    gpus_in_use = count_gpus(page, settings, visible)

    page = Page(f"{text}\n{other_runs}") if other_runs else page
    packages = read_packages(page)
    cuda = read_cuda(page, packages)
    gpus = read_gpus(page)
    return Setup(
        settings=settings,
        roles=roles,
        facts=Facts(
            batch_size=_whole(roles, "batch_size"),
            workers=_whole(roles, "workers"),
            learning_rate=_number(roles, "learning_rate"),
            python=read_python(page),
            torch=_release(packages.get("torch")),
            tensorflow=_release(packages.get("tensorflow")),
            cuda=cuda.version,
            gpu=gpus[0].name if gpus else None,
            os=read_system(page),
        ),
        packages=packages,
        stack=read_stack(page, settings, packages),
        gpus_in_use=gpus_in_use,
        command=command,
        gpus=gpus,
        driver=cuda.driver,
        driver_cuda=cuda.driver_limit,
        torch_cuda=cuda.torch_build,
        toolkit_cuda=cuda.toolkit,
        visible_devices=visible,
    )


def _number(roles: Mapping[str, Setting], role: str) -> float | None:
    number = number_of(roles[role].value) if role in roles else None
    return None if number is None else float(number)


def _whole(roles: Mapping[str, Setting], role: str) -> int | None:
    number = _number(roles, role)
    return None if number is None else int(number)


def _release(version: str | None) -> str | None:
    """ "2.1.0" of "2.1.0+cu118"."""
    return version.partition("+")[0] if version else None
