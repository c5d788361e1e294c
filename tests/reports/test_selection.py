from abdomri.files import read_csv, write_csv
from abdomri.reports.folder import StageFolder
from abdomri.reports.selection import Selection


def selection_of(run, rows):
    table = run / "selection" / "selection.csv"
    write_csv(table, list(next(read_csv(table))), [[*row, ""] for row in rows])
    return Selection.of(StageFolder(run, "selection"))


def test_of_many_masks_the_extremes_are_shown_and_the_reasons_summed(run):
    rows = [[f"kept{n}", 20, True, "at least 14.00 KB", n / 100] for n in range(100)]
    rows += [[f"small{n}", 1, False, f"under {n}.00 KB", 0.9] for n in range(50)]
    rows += [[f"odd{n}", 20, False, f"Fault {n}.", n / 100] for n in range(10)]
    selection = selection_of(run, rows)
    assert (selection.kept, selection.dropped) == (100, 60)
    assert [mask.name for mask, _ in selection.examples] == ["kept99", "kept0", "small0", "odd0"]
    assert selection.reasons[0] == ("Under the size limit.", 50)
    assert selection.reasons[-1] == ("Other reasons.", 7)


def test_nothing_dropped_by_size_alone(run):
    selection = selection_of(run, [["mr_000", 20, True, "at least 14.00 KB", ""]])
    ((_, picture),) = selection.examples
    assert picture.address
    assert len(selection.histograms) == 1
    assert not selection.reasons


def test_nothing_kept(run):
    selection = selection_of(run, [[name, 0, False, "under 14.00 KB", ""] for name in "ab"])
    assert [mask.kept for mask, _ in selection.examples] == [False, False]
    assert selection.kept == 0


def test_corrected_scans_are_counted_once_and_apart_from_added_ones(run):
    rows = [["a", True, True], ["a", True, True], ["b", False, True], ["c", True, False], ["d", True, False]]
    write_csv(run / "carried" / "carrying.csv", ["scan", "used", "kept"], rows)
    selection = Selection.of(StageFolder(run, "selection"))
    assert (selection.corrected, selection.carried) == (1, 2)
