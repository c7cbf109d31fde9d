"""Marks sheets through the real commands."""

from helpers import make_solved_notebook, read_grades, run_featurelab, write_files


def read_columns(out, *columns):
    return {key: [row[name] for name in columns] for key, row in read_grades(out).items()}


def test_marks_survive_a_regrade(tmp_path):
    class_directory, out = tmp_path / "class", tmp_path / "out"
    sheet = out / "marks" / "marks.csv"
    write_files(
        class_directory,
        {"007.ipynb": make_solved_notebook(written="My reason.", one_hot=""), "ben.ipynb": ""},
    )
    assert "without marks: 1" in run_featurelab("grade", "hw2", class_directory, "--out", out)
    first = read_grades(out)["007"]
    assert float(first["score"]) < float(first["out_of"])
    assert read_columns(out, "final") == {"007": [""], "ben": [""]}

    # The starter, as a German spreadsheet saves it once the marks are in.
    edited = sheet.read_bytes().replace(b",", b";").replace(b"ben;;;", b"ben;;0;")
    edited = edited.replace(b"007;007;;;", b"7;7;1,5;-1;Sent again, a day late.")
    sheet.write_bytes(edited)
    answers = {
        "007.ipynb": make_solved_notebook(written="My reason."),
        "cy.ipynb": make_solved_notebook(written="Mine.", student_id="cy"),
    }
    printed = run_featurelab("grade", "hw2", write_files(class_directory, answers), "--out", out)
    assert "without marks: 1" in printed
    assert "adding a row" in printed
    assert sheet.read_bytes() == edited
    # The written answer is the one that was marked, but the adjustment was for other code.
    assert read_columns(out, "written", "adjustment", "final")["007"] == ["1.5", "", ""]
    assert "007: The work changed" in printed.partition("Held for review")[2]

    sheet.write_bytes(edited + b"007;;;-1;Sent again, a day late.\r\n")
    run_featurelab("grade", "hw2", class_directory, "--out", out)
    assert read_columns(out, "written", "adjustment", "final") == {
        "007": ["1.5", "-1", str(float(first["out_of"]) + 0.5)],
        "ben": ["", "0", "0"],
        "cy": ["", "", ""],
    }
    assert "Sent again, a day late." in (out / "feedback" / "007.html").read_text(encoding="utf-8")
