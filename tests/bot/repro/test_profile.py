import pytest

from bot.repository.config.file import ConfigError, parse_config

WHOLE = 'parameters.n = { type = "int", default = 2, min = 1, max = 4 }'


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ('command = "python train.py"', "command: Input should be a valid array"),
        ('command = ["a", "{{n}}"]', "{{n}} is not a declared parameter"),
        ('command = ["a", "{{script}}"]', "{{script}} is not a declared parameter"),
        (f'command = ["a"]\n{WHOLE}', "the parameter n is never used"),
        (f'command = ["{{{{n}}}}"]\n{WHOLE.replace(", max = 4", "")}', "max: Field required"),
        (f'command = ["{{{{n}}}}"]\n{WHOLE.replace("2", "9")}', "default must be a whole number from 1 to 4"),
        (f'command = ["{{{{n}}}}"]\n{WHOLE.replace("int", "text")}', "'int', 'float', 'choice'"),
        (f'command = ["{{{{ref}}}}"]\n{WHOLE.replace(".n", ".ref")}', "cannot be called ref"),
        ('command = ["a"]\nlimits.memory = "much"', 'write a size such as "512MiB"'),
        ('command = ["a"]\nlimits.memroy = "1GiB"', "limits.memroy is not a known key"),
        ('command = ["a"]\nmounts = ["/"]', "/ cannot be mounted"),
        ('command = ["a"]\ngpus = "all"', "gpus must be a number"),
        ('command = ["a"]\nenvironment = "x"\nimage = "y"', "not both"),
        ('command = ["a"]\nscript_command = ["python"]', "must hold {{script}}"),
        ('command = ["a"]\nsetup = { commands = [["make"]], inputs = ["../x"] }', "inside the repository"),
    ],
)
def test_a_mistake_in_a_profile_is_named(lines, complaint):
    with pytest.raises(ConfigError, match=r"repro\.profiles\.p") as caught:
        parse_config(f"[repro.profiles.p]\n{lines}".encode())
    assert complaint in str(caught.value)


def test_numbers_keep_to_their_bounds_and_steps():
    parameters = (
        parse_config(b"""[repro.profiles.p]
        command = ["a", "{{size}}", "{{lr}}"]
        parameters.size = { type = "int", default = 64, min = 32, max = 640, step = 32 }
        parameters.lr = { type = "float", default = 1e-4, min = 0, max = 1 }""")
        .repro.profiles["p"]
        .parameters
    )
    assert [parameters["size"].parse(text) for text in ("96", "97", "96.0", "9_6", "96\n")] == [96] + [
        None
    ] * 4
    assert [parameters["size"].nearest(number) for number in (-5, 100, 10**9)] == [32, 96, 640]
    assert [parameters["lr"].parse(text) for text in ("3e-4", "nan", "inf", "1e999")] == [3e-4] + [None] * 3
