"""Nobody has to listen: the scores, the rendered loops and the mixing are all measured."""

import time

import numpy as np
import pygame
import pytest
import soundfile

from game.room.venues import venues
from game.storage.settings import defaults
from game.ui import music
from game.ui.audio import Audio, Sound, takes_of
from game.ui.music import BLOCK, FOLDER, MENU_MUSIC, RATE, Soundtrack, Track
from game.ui.scene import Scene
from tools.music.score import songs

SONGS = songs()


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)))


def loudest_moment(sound):
    samples, _ = soundfile.read(takes_of(sound)[0])
    return max(decibels(samples[at : at + RATE // 20]) for at in range(0, len(samples) - 999, 999))


def test_the_menu_and_every_venue_have_a_song_and_all_of_them_are_small():
    assert set(SONGS) == {MENU_MUSIC, *(venue.music for venue in venues().values())}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 9_000_000


@pytest.mark.parametrize("name", SONGS)
def test_every_note_that_the_tune_holds_belongs_to_its_chord(name):
    song = SONGS[name]
    chords = song.chords
    for note in song.tune:
        chord = next(chord for chord in reversed(chords) if chord.start <= note.start)
        assert note.length <= 1 or note.pitch % 12 in chord.tones, note
    assert song.beats - 8 <= song.tune[-1].start < song.beats


@pytest.mark.parametrize("name", SONGS)
def test_a_loop_is_long_seamless_and_well_below_the_effects(name):
    band, _ = soundfile.read(FOLDER / f"{name}.ogg", dtype="float32")
    swell, _ = soundfile.read(FOLDER / f"{name}-swell.ogg", dtype="float32")
    song, volumes = SONGS[name], defaults().sound

    assert len(band) == len(swell) == round(song.beats * 60 / song.tempo * RATE) >= 60 * RATE
    assert np.abs(band + swell[:, None]).max() < 0.35  # with the loudest effect, still under 1
    for layer in (band[:, 0], band[:, 1], swell):
        usual_steps = np.abs(np.diff(layer[: 10 * RATE]))
        assert abs(layer[0] - layer[-1]) < np.percentile(usual_steps, 99.9)
    assert decibels(band[-RATE // 10 :]) > decibels(band) - 18  # no hole before the seam
    heard = decibels(band * volumes.music / volumes.effects)
    assert heard < loudest_moment(Sound.DEAL) - 6 and heard < loudest_moment(Sound.WIN) - 12


@pytest.fixture
def soundtrack(tmp_path, monkeypatch):
    """Two short songs: "rising" counts its frames in both layers, and "level" is constant."""
    ramp = np.linspace(0, 0.25, 3 * BLOCK + 77)
    for name, layer in (("rising", ramp), ("level", np.full(2 * BLOCK, 0.25))):
        for ending, samples in (("", np.c_[layer, layer]), ("-swell", layer)):
            soundfile.write(tmp_path / f"{name}{ending}.ogg", samples, RATE, "FLOAT", format="WAV")
    monkeypatch.setattr(music, "FOLDER", tmp_path)
    return Soundtrack()


def listen(soundtrack, seconds):
    return np.vstack([soundtrack.next_block() for _ in range(round(seconds * RATE / BLOCK))])[:, 0]


def test_the_layers_stay_in_step_round_and_round(soundtrack):
    soundtrack.name = "rising"
    before = listen(soundtrack, 3)
    soundtrack.swell = 1
    heard = np.r_[before, listen(soundtrack, 6)]

    band = np.resize(np.linspace(0, 0.25, 3 * BLOCK + 77), len(heard))
    assert np.allclose(heard[2 * RATE : 3 * RATE], band[2 * RATE : 3 * RATE], atol=1e-5)
    assert np.allclose(heard[5 * RATE :], 2 * band[5 * RATE :], atol=1e-5)


def test_a_streamed_song_comes_round_to_its_very_first_sample():
    whole, _ = soundfile.read(FOLDER / "casino.ogg", dtype="float32")
    track, before_the_seam = Track("casino"), len(whole) // BLOCK
    for _ in range(before_the_seam):
        track.read()

    across = np.vstack([track.read()[0] for _ in range(2)])

    assert np.array_equal(across, np.roll(whole, -before_the_seam * BLOCK, axis=0)[: 2 * BLOCK])


def test_a_song_that_is_cut_short_stops_nothing(soundtrack, tmp_path):
    soundfile.write(tmp_path / "level.ogg", np.zeros((99, 2)), RATE, format="WAV")
    soundtrack.name = "level"

    assert not listen(soundtrack, 1).any()


def test_one_song_fades_into_the_next_with_no_gap(soundtrack):
    soundtrack.name = "rising"
    listen(soundtrack, 2)
    soundtrack.name = "level"
    heard = listen(soundtrack, 2)

    assert heard[RATE // 4 :].min() > 0.05 and heard[RATE // 4 : RATE].max() > 0.3
    assert np.allclose(heard[-BLOCK:], 0.25)


def test_resting_fades_out_and_then_does_no_work(soundtrack):
    soundtrack.name = "level"
    listen(soundtrack, 2)
    soundtrack.is_resting = True

    assert np.abs(np.diff(listen(soundtrack, 1.25))).max() < 1e-4
    soundtrack.next_block()
    assert soundtrack.next_block() is None


def test_the_music_makes_way_for_a_stinger_and_comes_back(soundtrack):
    soundtrack.name = "level"
    listen(soundtrack, 2)
    soundtrack.duck_for = 1
    heard = listen(soundtrack, 4)

    assert heard[RATE // 2] < 0.1 and heard[-1] == pytest.approx(0.25)


def test_it_reaches_the_speakers_without_a_gap(soundtrack, tmp_path, monkeypatch):
    tape = tmp_path / "tape.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))
    pygame.mixer.quit()
    audio = Audio()
    audio.start_music()
    audio.update(0, "level", has_focus=True)
    while tape.stat().st_size < 4 * RATE:
        time.sleep(0.05)
    audio.close()
    pygame.mixer.quit()

    heard = np.trim_zeros(np.fromfile(tape, "<i2")[::2])
    assert len(heard) > 2 * BLOCK and np.diff(heard).min() >= 0  # it is fading in


class Kitchen(Scene):
    music = "kitchen"


def test_the_nearest_scene_that_names_its_music_is_heard(ui):
    soundtrack = ui.app.audio.soundtrack
    ui.open(Scene)
    assert soundtrack.name == MENU_MUSIC
    ui.open(Kitchen)
    ui.app.audio.swell(1)
    ui.open(Scene)
    assert (soundtrack.name, soundtrack.swell) == ("kitchen", 0)


def test_it_rests_out_of_focus_and_when_muted(ui):
    soundtrack = ui.app.audio.soundtrack
    ui.open(Scene)
    ui.send(pygame.WINDOWFOCUSLOST)
    assert soundtrack.is_resting
    ui.send(pygame.WINDOWFOCUSGAINED)
    assert not soundtrack.is_resting
    ui.press("M")
    assert soundtrack.is_resting
