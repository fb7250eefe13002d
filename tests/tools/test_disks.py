import pytest

from tools.stress import disks


@pytest.mark.parametrize("mishap", disks.MISHAPS)
def test_a_spoiled_folder_gets_a_plain_message_and_nothing_is_overwritten(mishap):
    try:
        assert disks.run(mishap, seed=1)
    except disks.CannotStage as reason:
        pytest.skip(str(reason))


def test_a_disk_that_fills_in_mid_game_is_used_again_once_it_has_room():
    try:
        assert "full" in disks.fill_during_play(seed=1)
        assert "full" in disks.fill_during_progress("career", seed=1)
        assert "full" in disks.fill_during_progress("training", seed=1)
        assert "full" in disks.fill_during_an_import(seed=1)
    except disks.CannotStage as reason:
        pytest.skip(str(reason))
