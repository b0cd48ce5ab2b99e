"""The outside data sets: how each is coded, and which of its columns are ids or leaks."""

from typing import NamedTuple

import copsurvtree as cst


class Study(NamedTuple):
    file: str
    time: str
    status: str
    event: object
    dropout: object = None
    leaks: tuple = ()

    def load(self, shared, leaks=False):
        table = cst.read_table(shared / "data" / f"{self.file}.csv")
        y = cst.outcome(table[self.time], table[self.status], self.event, self.dropout)
        return table.drop(columns=[self.time, self.status, *(() if leaks else self.leaks)]), y


STUDIES = {
    "pbc": Study("pbc", "time", "status", 2, [1], ("id",)),
    "transplant": Study("transplant", "futime", "event", "death", ["ltx", "withdraw"]),
    "liver": Study("liver", "time", "status", 1, leaks=("patient",)),
    "mgus2": Study("mgus2", "futime", "death", 1, leaks=("id", "ptime", "pstat")),
    "mgus2-progression": Study("mgus2", "ptime", "pstat", 1, leaks=("id", "futime", "death")),
    "flchain": Study("flchain", "futime", "death", 1, leaks=("chapter",)),
    "rotterdam": Study("rotterdam", "dtime", "death", 1, leaks=("pid", "rtime", "recur")),
    "rotterdam-recurrence": Study("rotterdam", "rtime", "recur", 1, leaks=("pid", "dtime", "death")),
    "gbsg": Study("gbsg", "rfstime", "status", 1, leaks=("pid",)),
    "veteran": Study("veteran", "time", "status", 1),
    "lung": Study("lung", "time", "status", 2),
    "nsclc_genes": Study("nsclc_genes", "t.vec", "d.vec", 1),
    "skcm": Study("skcm", "time", "event", 1, leaks=("id",)),
}
