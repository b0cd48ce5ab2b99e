"""However a table is saved, it reads as the clean file does, or the error says why not."""

import csv
import io
import warnings
from datetime import timedelta

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import copsurvtree as cst
from copsurvtree.data.covariates import learn_columns

CLEAN = cst.load_pbc().rename(columns={"alk.phos": "alk_phos"}).replace({"sex": {"m": "männlich", "f": "weiblich"}})


def assert_same(table, expected=CLEAN):
    columns, values = learn_columns(table)
    assert columns == learn_columns(expected)[0]
    np.testing.assert_array_equal(values, learn_columns(expected)[1])


@st.composite
def saved_text(draw, table=CLEAN.iloc[290:330]):
    "A slice of the trial with several habits of spreadsheets and people at once."

    def pick(*options):
        return draw(st.sampled_from(options))

    sep, decimal = pick((",", "."), (";", ","), (";", "."), ("\t", "."), ("\t", ","), ("|", "."), (",", ","))
    quoting = pick(csv.QUOTE_MINIMAL, csv.QUOTE_ALL)
    text = table.to_csv(index=False, sep=sep, decimal=decimal, na_rep=pick("", "NA", ".", "#N/A"), quoting=quoting)
    lines = text.splitlines()
    if sep != decimal:
        lines = [line.replace(sep, pick(sep, f"{sep} ", f" {sep} ")) for line in lines[:3]] + lines[3:]
    padding = pick("", sep)
    lines = [line + padding for line in lines]
    lines.insert(draw(st.integers(0, len(lines))), pick("", "  ", sep * 19))
    above = pick(
        [], ["Mayo trial, 1974; final"], ["Mayo trial" + sep * 19, ""], ["# by R", f"Rows:{sep}40"], [f"sep={sep}"]
    )
    ending = pick("\n", "\r\n", "\r")
    text = ending.join(above + lines) + pick("", ending, ending * 3)
    return text.encode(pick("utf-8", "utf-8-sig", "cp1252", "utf-16")), table


@settings(max_examples=150, derandomize=True, deadline=None)
@given(saved_text())
def test_text_as_people_save_it(case):
    assert_same(cst.read_table(case[0]), case[1])


@settings(max_examples=400, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from([*',;\t |"\n\n\r.-e%\0é', "1", "20", "345", "NA", "time", "TRUE", "sep=", "inf"]), max_size=40
    )
)
def test_any_text_gives_a_table_or_an_error_of_ours(pieces):
    try:
        with warnings.catch_warnings(action="ignore"):
            table = cst.read_table("".join(pieces).encode())
    except ValueError as error:
        assert type(error) is ValueError and error.__traceback__.tb_next is not None
        assert str(error).endswith(".")
    else:
        assert len(table) and table.columns.is_unique


def test_damage_to_one_line_never_changes_another():
    rng = np.random.default_rng(0)
    table = CLEAN.iloc[:30, :8]
    lines, accepted = table.to_csv(index=False).splitlines(), 0
    for _ in range(300):
        row, damaged = rng.integers(1, len(lines)), lines.copy()
        at = rng.integers(len(lines[row]))
        damaged[row] = lines[row][:at] + rng.choice([*',;"\n\t x7', ""]) + lines[row][at + rng.integers(2) :]
        try:
            read = cst.read_table("\n".join(damaged).encode())
        except ValueError:
            continue
        accepted += 1
        assert_same(read.drop(index=row - 1), table.drop(index=row - 1))
    assert accepted > 20


WRITERS = {
    "xlsx": lambda table, path: table.to_excel(path, index=False, na_rep="NA", startrow=1),
    "parquet": lambda table, path: table.set_index("id").to_parquet(path),
    "dta": lambda table, path: table.astype({"sex": "category"}).to_stata(path, write_index=False, version=118),
    "xpt": lambda table, path: pyreadstat.write_xport(table, path),
    "sav": lambda table, path: pyreadstat.write_sav(table, path),
}


@pytest.mark.parametrize("extension", WRITERS)
def test_formats_agree_and_a_cut_file_is_refused(extension, tmp_path):
    path = tmp_path / f"pbc.{extension}"
    WRITERS[extension](CLEAN, path)
    assert_same(cst.read_table(path))
    assert_same(cst.read_table(io.BytesIO(path.read_bytes())))
    with pytest.raises(ValueError, match="cannot be read"):
        cst.read_table(path.read_bytes()[: path.stat().st_size // 2 + 1])


def test_a_workbook_with_two_tables_asks_which(tmp_path):
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        pd.DataFrame({"Read me": ["Two cohorts"]}).to_excel(book, sheet_name="notes", index=False)
        CLEAN[:20].to_excel(book, sheet_name="first", index=False)
        CLEAN[20:50].to_excel(book, sheet_name="second", index=False)
    with pytest.raises(ValueError, match="'first', 'second'.*sheet="):
        cst.read_table(tmp_path / "book.xlsx")
    assert_same(cst.read_table(tmp_path / "book.xlsx", sheet="second"), CLEAN[20:50])


def workbook(rows, **cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for address, value in cells.items():
        book.active[address] = value
    book.save(file)
    return file.getvalue()


def test_worksheet_cells_keep_their_meaning():
    rows = [["time", "bili"], [timedelta(hours=36), 1.125], [timedelta(days=2), 2.375], [timedelta(days=3), 4]]
    expected = [[1.5, 1.125], [2, 2.375], [3, 4]]
    for decimal in (None, ".", ","):
        assert cst.read_table(workbook(rows), decimal=decimal).to_numpy().tolist() == expected
    with pytest.raises(ValueError, match="'#DIV/0!' on line 3"):
        cst.read_table(workbook(rows, B3="#DIV/0!"))
    with pytest.raises(ValueError, match="decimal="):
        cst.read_table(workbook(rows, B4="4,5"), columns="bili")
    assert cst.read_table(workbook(rows, B4="4,5"), decimal=",").bili.tolist() == [1.125, 2.375, 4.5]
    with pytest.warns(UserWarning, match="line 1048576"):
        assert cst.read_table(workbook(rows, XFD1048576="checked")).to_numpy().tolist() == expected


def test_a_stray_word_far_down_is_named_with_its_line():
    lines = CLEAN.to_csv(index=False).splitlines()
    lines[400] = lines[400].replace(",", ",ca. ", 1)
    with pytest.raises(ValueError, match=r"Column 'time'.*'ca\. \d+' on line 401"):
        cst.read_table("\n".join(lines).encode())


def test_every_outside_file_reads_as_pandas_reads_it(shared):
    for path in sorted((shared / "data").glob("*.csv")):
        pd.testing.assert_frame_equal(cst.read_table(path), pd.read_csv(path), check_exact=True)
