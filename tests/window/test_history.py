def test_a_famous_hand_plays_to_its_recorded_end(launch, brassbutton, shared_data):
    brassbutton("history", "import", shared_data / "phh" / "famous.phhs")
    game = launch()
    game.wait_for("Menu")
    game.press("h", "End", "Return", "plus", "4", "space")
    game.wait_for("Replayer", over=True)
    assert game.state["stacks"]["Tom Dwan"] == 1_109_500
    assert game.state["cards"]["Patrik Antonius"] == "????"
