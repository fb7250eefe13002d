from game.cards.group_file import shipped_groups


def right_key(game):
    return str(shipped_groups().of(game.state["hand"]))


def test_a_whole_deck_with_misses_a_time_out_and_the_review(launch, brassbutton):
    game = launch("train", "--seed", "4")
    game.wait_for("TrainerScene")
    game.press("Return")

    missed = []
    for number in range(26):
        game.wait_for("DrillScene", phase="asking", answers=number, groups_open=False)
        hand, key = game.state["hand"], right_key(game)
        if number in (2, 11, 20):
            missed.append(hand)
            if number != 11:  # which runs out of time
                game.press("2" if key == "1" else "1")
            game.wait_for("DrillScene", may_carry_on=True)
            assert ("Out of time" in game.text) == (number == 11)
            game.press({2: "Return", 11: "space", 20: key}[number])
        elif number % 3:
            game.press(key)
        else:
            game.click(f"Group {key}" if key != "0" else "No group")

    for number, hand in enumerate(missed, start=26):
        game.wait_for("DrillScene", phase="asking", answers=number, hand=hand, groups_open=True)
        assert "of the 169 hands" in game.text
        game.press(right_key(game))

    game.wait_for("ResultScene", misses=missed)
    assert "23 of 26 at first sight" in game.text
    game.kill()
    assert brassbutton("train", "--progress", "--json").json == {"answers": 29, "right": 26}
