from tools.bench import write_section
from tools.figure import Figure


def test_a_missed_target_says_so():
    assert Figure("Start", 0.5, "s", at_most=1).row == "| Start | 0.5 s | at most 1 s |"
    assert "missed" in Figure("Start", 1.5, "s", at_most=1).row
    assert "missed" in Figure("Speed", 0.9, at_least=1).row
    assert "missed" in Figure("Speed", float("nan"), at_least=1).row


def test_new_figures_replace_only_their_own_section(tmp_path):
    page, text = tmp_path / "figures.md", "# Figures\n\n## Engine\n\nold\n\n## Window\n\nkept\n"
    page.write_text(text)

    write_section(page, "## Engine\n\nnew")
    assert page.read_text() == text.replace("old", "new")
    write_section(page, "## Bots\n\nnew")
    assert page.read_text() == text.replace("old", "new") + "\n## Bots\n\nnew\n"
