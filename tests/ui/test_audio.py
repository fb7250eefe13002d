"""What reaches the speakers, recorded through SDL's disk driver."""

import time

import numpy as np
import pygame
import pytest

from game.ui.audio import RETRY_SECONDS, Audio, Sound, Volumes, takes_of

RATE = 44_100


@pytest.fixture(autouse=True)
def fresh_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def record(tmp_path, monkeypatch):
    tape = tmp_path / "tape.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tape))

    def heard(*sounds, **volumes):
        audio = Audio()
        audio.set_volumes(Volumes(**volumes))
        for sound in sounds:
            audio.play(sound)
        while pygame.mixer.get_busy():
            time.sleep(0.01)
        pygame.mixer.quit()
        return np.fromfile(tape, "<i2")[::2].astype(float)

    return heard


def power_by_hertz(samples):
    return np.abs(np.fft.rfft(samples, 10 * RATE)) ** 2, np.fft.rfftfreq(10 * RATE, 1 / RATE)


def share_near(pitch, samples):
    power, hertz = power_by_hertz(samples)
    return power[abs(hertz - pitch) < 50].sum() / power.sum()


def peak(samples):
    return np.abs(samples).max(initial=0)


@pytest.mark.parametrize(("beep", "pitch"), [(Sound.OPEN_BEEP, 660), (Sound.RAISE_BEEP, 990)])
def test_a_beep_is_a_pure_tone_at_its_pitch(record, beep, pitch):
    samples = record(beep)

    power, hertz = power_by_hertz(samples)
    assert hertz[power.argmax()] == pytest.approx(pitch, abs=1)
    assert share_near(pitch, samples) > 0.99


def test_a_new_beep_cuts_off_the_last(record):
    samples = np.trim_zeros(record(Sound.OPEN_BEEP, Sound.RAISE_BEEP))

    while_the_second_sounds = samples[-round(0.14 * RATE) :]
    assert share_near(990, while_the_second_sounds) > 0.95


def test_the_beep_volume_is_apart_from_the_effects(record):
    full = peak(record(Sound.OPEN_BEEP))

    quiet = peak(record(Sound.OPEN_BEEP, beeps=0.25, effects=0))

    assert quiet / full == pytest.approx(0.25, abs=0.01)


def test_the_effects_volume_is_apart_from_the_beeps(record):
    full = peak(record(Sound.TICK))

    quiet = peak(record(Sound.TICK, effects=0.25, beeps=0))

    assert quiet / full == pytest.approx(0.25, abs=0.01)


def test_the_master_scales_every_volume_and_m_silences_them(ui, monkeypatch):
    asked = []
    monkeypatch.setattr(ui.app.audio, "set_volumes", asked.append)
    ui.app.change_settings(
        {"sound.master": 50, "sound.music": 20, "sound.effects": 50, "sound.beeps": 100}
    )
    ui.app.toggle_mute()

    assert asked == [Volumes(0.1, 0.25, 0.5), Volumes(0, 0, 0)]


def test_at_no_volume_nothing_is_heard(record):
    assert peak(record(*Sound, music=0, effects=0, beeps=0)) == 0


def test_a_combo_rises_to_the_top_of_its_scale():
    audio, pitches = Audio(), []
    for step in (1, 2, 5, 9, 40):
        audio.play_combo(step)
        power, hertz = power_by_hertz(pygame.sndarray.array(pygame.Channel(2).get_sound())[:, 0])
        pitches.append(hertz[power.argmax()])
        pygame.mixer.stop()

    assert pitches[0] < pitches[1] < pitches[2] < pitches[3] == pitches[4]


def test_without_a_sound_device_the_game_plays_on(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()

    audio.play(Sound.WIN)
    audio.play(Sound.OPEN_BEEP)
    audio.play_combo(3)
    audio.start_music()
    audio.update(RETRY_SECONDS, "menu", has_focus=True)
    audio.set_volumes(Volumes(0, 0, 0))
    audio.close()

    assert pygame.mixer.get_init() is None


def test_a_sound_device_that_comes_later_is_found(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    audio = Audio()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")

    audio.update(RETRY_SECONDS, "menu", has_focus=True)
    audio.play(Sound.WIN)

    assert pygame.mixer.get_busy()


def test_an_effect_never_sounds_the_same_twice_running():
    audio, heard = Audio(), []
    for _ in range(20):
        audio.play(Sound.WIN)
        heard.append(pygame.Channel(2).get_sound())
        pygame.mixer.stop()

    assert all(heard[turn] is not heard[turn + 1] for turn in range(19))


@pytest.mark.parametrize("sound", Sound)
def test_effects_vary_and_beeps_do_not(sound):
    takes = {path.read_bytes() for path in takes_of(sound)}

    assert len(takes) == 1 if sound.is_beep else len(takes) > 1
