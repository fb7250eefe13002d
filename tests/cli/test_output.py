import sys

from game.cli import output


def test_a_name_is_never_read_as_markup_or_terminal_codes(capsys):
    output.print_table(["Name", ">Net"], [("[bold]Al[/] :smile:", 7), ("\x1b[2JBo", -120)])

    printed = capsys.readouterr().out
    assert "[bold]Al[/] :smile:" in printed
    assert "\x1b" not in printed


def test_progress_stays_out_of_a_pipe(capsys):
    with output.progress_bar("Dealing") as advance_to:
        advance_to(0.5)

    assert capsys.readouterr() == ("", "")


def test_long_work_shows_progress_on_a_terminal_and_only_on_standard_error(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(output, "PATIENCE_SECONDS", 0)

    with output.progress_bar("Dealing") as advance_to:
        advance_to(0.5)

    printed = capsys.readouterr()
    assert printed.out == ""
    assert "Dealing" in printed.err
    assert "50%" in printed.err
