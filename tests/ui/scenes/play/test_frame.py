"""What goes round the felt: the venue's name, the study tools and the auto-deal switch."""

from tests.ui.scenes.play.seated import Seated, folds, wait_for


def test_the_study_tools_lie_behind_one_button(ui):
    ui.app.change_settings({"play.coach": "off"})
    Seated(ui, "nolimit").press("D")
    assert "Tex’s Roadhouse" in ui.text and ui.app.scene.music == "roadhouse"
    assert not {"Hint", "Advisor", "Replay", "Autopilot"} & set(ui.labels)
    ui.click("Study")
    ui.click("Win chance")
    assert ui.scene == "TableScene"
    wait_for(ui, lambda: "WIN CHANCE" in ui.text)


def test_auto_deal_holds_a_result_for_two_and_a_half_seconds_at_normal(ui):
    game = Seated(ui, "nolimit", house=folds, changes={"seats": 2})
    game.press("D")
    game.play_out("R")
    hand = game.state["hand"]
    ui.app.change_settings({"delays.deal_ms": 70, "delays.think_ms": 400, "delays.pause_ms": 200})
    ui.wait(4, 0.2)
    assert game.state["phase"] == "result"
    ui.press("U")
    ui.wait(2.4, 0.2)
    assert game.state["hand"] == hand
    ui.wait(0.4, 0.2)
    assert game.state["hand"] == hand + 1


def test_the_ladder_deals_by_itself_until_it_is_switched_off(ui):
    game = Seated(ui, "nolimit", house=folds, changes={"seats": 2, "ladder": "fixed"})
    game.wait_until(lambda: game.state["phase"] == "your_turn")
    ui.press("U")
    game.play_out("R")
    hand = game.state["hand"]
    ui.wait(4, 0.2)
    assert game.state["hand"] == hand and ui.app.settings.play.auto_deal == "never"
    ui.click("Auto-deal")
    game.wait_until(lambda: game.state["hand"] > hand)
    assert ui.app.settings.play.auto_deal == "usual"
