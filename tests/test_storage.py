"""Saved models predict as before, hold no rows, and are refused with a clear message when damaged."""

import base64
import codecs
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
from models import RECIPES, answers, fitted, pbc
from sklearn.base import clone
from sklearn.pipeline import make_pipeline

import copsurvtree as cst
from copsurvtree.data.limits import MAX_SAVED_BYTES
from copsurvtree.storage.codec import Decoder, pack
from copsurvtree.storage.disclosure import DisclosureWarning
from copsurvtree.storage.files import FORMAT_VERSION, SavedModelError, digest
from copsurvtree.tree.trends import LEVELS

KEPT = Path(__file__).parent / "saved"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.copsurv.json"


def places(value):
    """Each container within a document, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def is_array(value):
    return isinstance(value, dict) and "dtype" in value


def rewrite(path, document):
    """Write a changed document with a checksum that matches, as only someone who meant to would."""
    path.write_text(json.dumps(document | {"sha256": digest(document["model"])}))


@pytest.mark.parametrize("name", RECIPES)
def test_loaded_model_is_the_same(name, path):
    model = fitted(name)
    loaded = cst.load(cst.save(model, path))
    assert type(loaded) is type(model) and loaded.get_params() == model.get_params()
    np.testing.assert_array_equal(answers(loaded, name), answers(model, name))
    if hasattr(model, "summary"):
        assert loaded.summary().equals(model.summary())
    first = path.read_bytes()
    assert cst.save(loaded, path).read_bytes() == first


@pytest.mark.parametrize("name", ["tree", "forest", "group", "reduction", "semisir"])
def test_no_patient_rows_are_saved(name, path):
    X, y = pbc()
    document = json.loads(cst.save(fitted(name), path).read_text())
    arrays = [Decoder(type)(owner[key]) for owner, key in places(document) if is_array(owner[key])]
    assert not [array.shape for array in arrays if len(X) in array.shape]
    numbers = np.concatenate([array.ravel().astype(float) for array in arrays])
    quantiles = len(LEVELS) if name == "forest" else 0  # the knots of its trends
    assert len(np.intersect1d(X.age[X.age % 0.25 > 0], numbers)) <= quantiles
    assert np.isin(y["time"][~y["event"]], numbers).mean() < 0.5  # only by chance: these are whole numbers
    assert not hasattr(cst.load(path), "_rows") and answers(fitted(name), name).size


@pytest.mark.parametrize("write", [cst.save, cst.report])
def test_tiny_groups_are_warned_of(write, path):
    X, y = pbc()
    forest = cst.CopulaSurvivalForest(2, tau=0, min_samples_leaf=2, random_state=0).fit(X, y)
    with pytest.warns(DisclosureWarning, match="as small as 2"):
        write(forest, path)


@pytest.mark.parametrize(
    "file", sorted(KEPT.glob("*/*.copsurv.json")), ids=lambda file: f"{file.parent.name}/{file.name}"
)
def test_files_of_every_version_open(file, tmp_path):
    name, model = file.name.split(".")[0], cst.load(file)
    expected = json.loads((file.parent / "answers.json").read_text())[name]
    np.testing.assert_allclose(answers(model, name, slice(20)), expected, rtol=1e-9, atol=1e-12)
    assert cst.report(model, tmp_path / "report.html").stat().st_size


def test_this_version_has_its_files():
    assert (KEPT / f"version{FORMAT_VERSION}" / "answers.json").exists(), "run tests/saved/make.py"


@pytest.mark.parametrize(
    "damage, message",
    [
        (lambda text: text[: len(text) // 2], "not valid JSON"),
        (lambda text: b"", "not valid JSON"),
        (lambda text: b"\x80\x04\x95pickle", "not valid JSON"),
        (lambda text: b"[" * 10**6, "not valid JSON"),
        (lambda text: b'{"cells": []}', "no model that copsurvtree saved"),
        (lambda text: text.replace(b'"version":1', b'"version":99', 1), "version 99, from a newer copsurvtree"),
        (lambda text: text.replace(b'"albumin"', b'"albumen"', 1), "changed since it was saved"),
    ],
)
def test_damage_is_named(damage, message, path):
    path.write_bytes(damage(cst.save(fitted("tree"), path).read_bytes()))
    with pytest.raises(SavedModelError, match=message):
        cst.load(path)


def test_file_survives_an_editor(path):
    text = json.dumps(json.loads(cst.save(fitted("tree"), path).read_text()), indent=2).replace("\n", "\r\n")
    path.write_bytes(codecs.BOM_UTF8 + text.encode())
    np.testing.assert_array_equal(answers(cst.load(path), "tree"), answers(fitted("tree"), "tree"))


def mutated(value, rng):
    if is_array(value) and rng.random() < 0.8:
        array = Decoder(type)(value)
        if array.size and rng.random() < 0.7:
            wild = [0, 1, -1, -2, 10**6, 2**31 - 1] + [np.nan, np.inf, 1e300] * (array.dtype.kind == "f")
            with np.errstate(all="ignore"):
                array.flat[rng.integers(array.size)] = np.array(rng.choice(wild)).astype(array.dtype)
            return pack(array)
        return pack([array[:-1], array[None], array.T, array.astype(bool), array[:0]][rng.integers(5)])
    wild = [None, -1, 0, 10**30, 0.5, "", "os.system", [], {}, {"float": "nan"}, {"tuple": []}, pack(np.arange(3))]
    return wild[rng.integers(len(wild))]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ["awkward", "forest", "group", "reduction"])
def test_fuzzed_files_are_refused_or_predict(name, path):
    rng, refused = np.random.default_rng(0), 0
    original = json.dumps(json.loads(cst.save(fitted(name), path).read_text()) | {"scene": None})
    for _ in range(200):
        document = json.loads(original)
        spots = [(owner, key) for owner, key in places(document["model"]) if not is_array(owner)]
        arrays = [(owner, key) for owner, key in spots if is_array(owner[key])]
        spots = arrays if arrays and rng.random() < 0.6 else spots
        owner, key = spots[rng.integers(len(spots))]
        if rng.random() < 0.1:
            del owner[key]
        else:
            owner[key] = mutated(owner[key], rng)
        rewrite(path, document)
        try:
            model = cst.load(path)
            assert answers(model, name).size
        except ValueError:
            refused += 1
    assert refused > 40


@pytest.mark.parametrize("attribute", ["predict", "__class__", "_rows"])
def test_file_cannot_replace_methods(attribute, path):
    document = json.loads(cst.save(fitted("tree"), path).read_text())
    document["model"]["fitted"][attribute] = None
    rewrite(path, document)
    with pytest.raises(SavedModelError, match=attribute):
        cst.load(path)


def test_oversized_files_are_refused_unread(path):
    document = json.loads(cst.save(fitted("reduction"), path).read_text())
    zeros = base64.b64encode(zlib.compress(bytes(10**7))).decode()
    for shape, message in [([10**5, 10**5], "Too many bytes"), ([2], "does not match")]:
        document["model"]["fitted"]["mean_"] |= {"shape": shape, "data": zeros}
        rewrite(path, document)
        with pytest.raises(ValueError, match=message):
            cst.load(path)
    with path.open("wb") as file:
        file.truncate(MAX_SAVED_BYTES + 1)
    with pytest.raises(ValueError, match="Too many bytes"):
        cst.load(path)


@pytest.mark.parametrize("write", [cst.save, cst.report])
def test_failure_leaves_the_old_file(write, path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    path.write_text("old")
    for wrong, message in [(clone(fitted("tree")), "not fitted"), (make_pipeline(fitted("tree")), "pipeline")]:
        with pytest.raises(ValueError, match=message):
            write(wrong, path)
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write(fitted("tree"), path)
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]
