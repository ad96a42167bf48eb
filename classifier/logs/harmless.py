"""Lines that look like errors and are not."""

import re

from classifier.anchors import Families

_HARMLESS = Families(
    (True, pattern)
    for pattern in (
        r"\wwarning:|warnings\.warn\(|deprecat(?:ed|ion).{0,200}(?:will be|instead|future)",
        # TensorFlow and JAX print these on every healthy start.
        r"unable to register cu\w+ factory|computation placer already registered|tf-trt warning|libnvinfer",
        r"numa node|ignore above cudart|cpu supports instructions|wasn't compiled to use|cpu feature \w+ is",
        r"errno: 97 - address family|not a failure|unable to initialize backend '(?:rocm|tpu)"
        r"|all log messages before",
        r"end of sequence|\[\[\{\{node|errors? (?:were )?ignored|successful operations",
        r"pip's dependency resolver|failed to initialize numpy: no|failed to load image python extension",
        r"overflow! rank|gradient overflow\. +skipping|destroy_process_group\(\) was not called",
        r"some weights of|error(?:s)?[:=] ?0\b|\b0 (?:errors?|failed)|-werror|performing test|looking for",
        # Boilerplate that follows an error, and lists what it might be.
        r"errors might be asynchronously|for debugging consider|torch_use_cuda_dsa|for more information",
        r"(?:possible|potential) (?:root )?causes?|common causes?|^this (?:could|may|might) be (?:caused|due)"
        r"|^\(\d\) the (?:process|worker)",
        r"hydra_full_error|^\[?hint:|^\[operator <|^note:|: note:|error_file|to enable traceback"
        r"|^failures:|no_other_failures",
        r"^root cause|^exception raised from|above exception|stack trace|^exception ignored"
        r"|^error message summary",
        r"^(?:frame )?#\d|^@ +0x|^\[bt\]|^\d+ +(?:paddle|phi|std|void|lib)|root error\(s\) found"
        r"|errors may have orig",
    )
)
_WARNING = re.compile(r"\bwarn(?:ing)?\b|^\[?w\d{3,4} |^\[w |\d: [wi] [\w/.]+:\d+\]|\binfo\b|^i\d{4} ")


def is_harmless(line: str) -> bool:
    """Whether healthy runs print this line too, or it is boilerplate around an error."""
    return any(_HARMLESS.matches(line[:600].lower()))


def is_warning(line: str) -> bool:
    """Whether the program logged this line as a warning or as information."""
    return bool(_WARNING.search(line[:120].lower()))
