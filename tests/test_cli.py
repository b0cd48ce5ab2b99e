"""From a file to a report, through the command line and through the library."""

import html

import pytest
from studies import STUDIES

import copsurvtree as cst
from copsurvtree.cli import main

PBC = ["--time", "time", "--status", "status", "--event", "2", "--dropout", "1"]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    "Run the command in a folder that holds pbc.csv; return its status, output and errors."
    monkeypatch.chdir(tmp_path)
    cst.load_pbc().to_csv("pbc.csv", index=False)
    return lambda *arguments: (main([str(argument) for argument in arguments]), *capsys.readouterr())


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_every_outside_file_from_table_to_report(study, shared, run, tmp_path):
    command = ["fit", shared / "data" / f"{study.file}.csv", "--time", study.time, "--status", study.status]
    command += ["--event", study.event, *(["--dropout", *study.dropout] if study.dropout else [])]
    if study.leaks:
        status, _, errors = run(*command)
        assert status == 2 and all(repr(name) in errors for name in study.leaks)
        command += ["--drop", *study.leaks]
    status, printed, errors = run(*command, "--report", "a.html", "--save", "a.copsurv.json")
    assert status == 0 and "warning" not in errors
    assert (tmp_path / "a.copsurv.json").stat().st_size < 1_000_000

    X, y = study.load(shared)
    tree, loaded = cst.CopulaSurvivalTree(random_state=0).fit(X, y), cst.load("a.copsurv.json")
    assert str(tree) in printed and (loaded.predict(X) == tree.predict(X)).all()
    page = html.unescape((tmp_path / "a.html").read_text("utf-8"))
    assert all(rule in page for rule in loaded.summary()["rule"]) and str(tree.dependence_) in page


def test_demo(run, tmp_path):
    status, printed, _ = run("demo", "--out", "results")
    assert status == 0 and "bili" in printed and "161 events (status 2), 25 dropouts (status 1)" in printed
    assert {path.name for path in (tmp_path / "results").iterdir()} == {"pbc-tree.svg", "pbc-report.html"}


def test_a_spreadsheet_export_prints_the_same_tree(run, tmp_path):
    text = cst.load_pbc().to_csv(index=False, sep=";", decimal=",", na_rep=".", lineterminator="\r\n")
    (tmp_path / "excel.csv").write_bytes(f"Leberstudie – Übersicht\r\n\r\n{text};;;\r\n".encode("cp1252"))
    clean = run("fit", "pbc.csv", *PBC, "--drop", "id")
    assert clean[0] == 0 and run("fit", "excel.csv", *PBC, "--drop", "id") == clean


def test_sensitivity_is_printed(run):
    status, printed, _ = run("fit", "pbc.csv", *PBC, "--use", "sex", "--sensitivity", "-0.35", "0.45")
    assert status == 0 and all(text in printed for text in ("-0.35", "0.45", "Each tau is assumed"))


def test_options_reach_the_model(run):
    options = ["--use", "id", "stage", "--keep", "id", "--category", "stage", "--tau", "-0.2", "--copula", "frank"]
    assert run("fit", "pbc.csv", *PBC, *options, "--max-depth", 1, "--save", "a.copsurv.json")[0] == 0
    tree = cst.load("a.copsurv.json")
    assert (tree.tau_, tree.depth_) == (-0.2, 1)
    assert [(column.name, column.kind) for column in tree.columns_] == [("id", "numeric"), ("stage", "text")]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "required"),
        (["fit", "pbc.csv", "--time", "time"], "--status"),
        (["fit", "absent.csv", *PBC], "absent.csv: No such file"),
        (["fit", ".", *PBC], "directory"),
        (["fit", "pbc.csv", *PBC[:4]], "--event"),
        (["fit", "pbc.csv", *PBC, "--event", "7"], "no events coded '7'"),
        (["fit", "pbc.csv", *PBC], "--keep"),
        (["fit", "pbc.csv", *PBC, "--drop", "idd"], "Did you mean 'id'"),
        (["fit", "pbc.csv", *PBC, "--time", "chol"], "missing in rows"),
        (["fit", "pbc.csv", *PBC, "--drop", "id", "--tau", "1.5"], "tau"),
        (["fit", "pbc.csv", *PBC, "--drop", "id", "--tau", "nan"], "tau"),
        (["fit", "pbc.csv", *PBC, "--tau", "0,3"], "such as 0.3"),
        (["fit", "pbc.csv", *PBC, "--drop", "id", "--sensitivity", "2"], "tau"),
        (["fit", "pbc.csv", *PBC, "--entry", "age"], "not supported"),
        (["fit", "pbc.csv", *PBC, "--report", "pbc.csv"], "would overwrite"),
        (["fit", "pbc.csv", *PBC, "--save", "absent/a.json"], "Cannot write"),
    ],
)
def test_bad_input_gets_one_line(run, arguments, cause):
    status, printed, errors = run(*arguments)
    assert (status, printed, errors.count("\n")) == (2, "", 1) and cause in errors


def test_terminal_controls_stay_text(run):
    cst.load_pbc().rename(columns={"bili": "bili\x1b[2J\x07"}).to_csv("odd.csv", index=False)
    status, printed, _ = run("fit", "odd.csv", *PBC, "--drop", "id")
    assert status == 0 and "[2J" in printed and "\x1b" not in printed and "\x07" not in printed
