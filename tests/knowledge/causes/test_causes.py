from collections import Counter

import pytest

from classifier.kinds import KINDS
from knowledge.causes.catalogue import Catalogue
from knowledge.causes.examples import failed_examples
from knowledge.causes.files import built_in_files

CATALOGUE = Catalogue()


@pytest.mark.parametrize("name", CATALOGUE.causes)
def test_every_example_does_as_it_says(name):
    cause = CATALOGUE.causes[name]
    if cause.signatures or cause.symptoms or not cause.default:
        assert cause.examples.match and cause.examples.no_match
    assert list(failed_examples(cause, CATALOGUE)) == []


def test_the_built_in_files_pass_the_checks_that_a_repositorys_files_get():
    assert Catalogue(built_in_files()).own == CATALOGUE.causes.keys()


def test_every_kind_has_one_default_cause_with_a_checklist():
    defaults = [cause for cause in CATALOGUE.causes.values() if cause.default]
    assert Counter(cause.kind for cause in defaults) == Counter(KINDS.keys())
    assert all(cause.steps for cause in defaults)
