"""Keep one file of each kind of model in the current format, with its predictions: `python tests/saved/make.py`.

Run it once for each new format version. The files of a released version are never changed; to write those of an
unreleased one again, delete their folder first.
"""

import json
import sys
from pathlib import Path

import copsurvtree as cst
from copsurvtree.storage.files import FORMAT_VERSION, SUFFIX

sys.path.insert(0, str(Path(__file__).parents[1]))
from models import answers, fitted

folder = Path(__file__).parent / f"version{FORMAT_VERSION}"
folder.mkdir()
expected = {}
for name in ("tree", "shared", "node", "forest", "group", "reduction", "semisir"):
    cst.save(fitted(name), folder / f"{name}{SUFFIX}")
    expected[name] = answers(fitted(name), name, slice(20)).tolist()
(folder / "answers.json").write_text(json.dumps(expected) + "\n")
