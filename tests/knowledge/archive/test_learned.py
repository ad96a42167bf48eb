"""What was learned is stored beside the archive, on either database."""

import numpy as np

from classifier.adaptation import Adaptation
from classifier.kinds import LABELS
from classifier.tfidf import TfIdf, Weighting
from knowledge.causes.base import load_knowledge
from knowledge.learning.corrections import correct, corrected_kinds
from knowledge.learning.versions import KEPT, Versions


def model(scale):
    weighting = Weighting(np.array([7], dtype=np.uint32), np.ones(1))
    return Adaptation(TfIdf(weighting, np.ones((1, len(LABELS)), np.int8), scale, np.zeros(len(LABELS))))


def test_only_the_newest_models_are_kept(archive):
    versions = Versions(archive.engine, "Lab/Trainer", load_knowledge())
    for scale in range(1, 13):
        versions.install(model(scale), model(-scale), "lessons", "summary")
    versions.roll_back()
    assert len(versions.history()) == KEPT
    assert (versions.running().tfidf.scale, versions.running(as_judged=True).tfidf.scale) == (11, -11)


def test_corrections_under_the_new_name_win_in_a_renaming(archive):
    with archive.engine.begin() as connection:
        for name, number, kind in [("a/old", 1, "hang"), ("a/old", 2, "code"), ("A/old", 2, "data")]:
            correct(connection, name, number, kind)
        correct(connection, "a/new", 1, "shape")
    archive.rename("a/old", "a/new")
    with archive.engine.connect() as connection:
        assert corrected_kinds(connection, "a/new") == {1: "shape", 2: "data"}
