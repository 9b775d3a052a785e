from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import datasets
from tests.support import view_with
from ui.exports.results import results_of
from ui.model import analysing
from ui.model.origins import Origin
from ui.model.settings import TOOLS, UPLOAD, Settings

AWKWARD = ['say "hi", it\'s', "two\nlines", 'C:\\new\\"', "größe 身長 🐧", "=1+1", '"""; stop()\\']
GROUPS = ["north", "01", "", '=a,"b"']


@pytest.fixture
def make_results():
    """Results whose names and labels are as awkward as can be.

    Beside the features, the table has a column of groups and a measurement that is not analysed.
    """

    def make(shape=(12, 6), k=3, matrix=None, convention="sample", names=AWKWARD, **settings):
        random = np.random.default_rng(0)
        if matrix is None:
            matrix = random.normal(size=shape) * random.uniform(1, 9, shape[1]) + 50
        rows, columns = matrix.shape
        features = [*names, *(f"gene {number}" for number in range(columns))][:columns]
        frame = pd.DataFrame(matrix, columns=features)
        frame.insert(0, "PC1", np.r_[random.normal(size=rows - 1), np.nan])
        frame.insert(0, "@kind", np.resize(GROUPS if names is AWKWARD else list("wxyz"), rows))
        source = datasets.read(frame.to_csv(index=False).encode(), "file.csv", header_row=1)
        features = tuple(source.table.columns[2:])
        settings["log"] = tuple(features[at] for at in settings.get("log", ()))
        tool = next(key for key, tool in TOOLS.items() if tool.convention == convention)
        chosen = Settings(UPLOAD, features=features, tool=tool, **settings)
        study = analysing.prepare(Origin("file.csv", source, colour="@kind"), chosen)
        return results_of(study, replace(view_with(study), k=k))

    return make
