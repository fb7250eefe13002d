"""The window and its stack of scenes. A step draws a frame only when something has changed."""

import time
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

import pygame

from game.engine.warmup import Warmup
from game.files import BadInput
from game.storage.cosmetics import put_away_locked
from game.storage.database import Database
from game.storage.keys import moved_keys
from game.storage.settings import Settings, SettingsFile, defaults
from game.study.coach.background import ImportReviewer
from game.ui.actions import Action, keymap
from game.ui.art import portraits, tokens
from game.ui.audio import Audio, Volumes
from game.ui.compositor import Compositor, Toast
from game.ui.drawing import sprite_cache
from game.ui.drawing.box import DESIGN_SIZE, Box
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import Gap
from game.ui.input import Controls
from game.ui.layout import Ruler
from game.ui.music import MENU_MUSIC
from game.ui.routes import Route
from game.ui.scene import Scene
from game.ui.widgets.labels import UnsavedMark
from game.ui.window import DesktopWindow
from game.wording import counted

IDLE_AFTER = 1.0  # seconds with nothing drawn
LONGEST_STEP = 0.25  # seconds; after a stall, animations carry on and do not jump to their end
_SETTINGS_RETRY = 2.0  # seconds between tries at a settings file that cannot be written
_LEAST_CANVAS = (640, 360)  # pixels; on less, the smallest sprites would have no size


def _large_enough(surface: pygame.Surface) -> pygame.Surface:
    """Not every desktop keeps to a window's least size. One too small shows a corner of this."""
    size = max(surface.width, _LEAST_CANVAS[0]), max(surface.height, _LEAST_CANVAS[1])
    return surface if size == surface.size else pygame.Surface(size)


class App:
    def __init__(
        self,
        size: tuple[int, int] | None = DESIGN_SIZE,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        """With no size, the window opens as it was left. Other clocks judder on Windows."""
        pygame.display.init()
        pygame.font.init()
        pygame.key.set_repeat(400, 35)
        self.settings_file = SettingsFile()
        self.database = Database(forgiving=True)
        put_away_locked(self.settings_file, self.database)
        self.window = DesktopWindow(size)
        self._surface = self.window.get_surface()
        self._surface_size = self._surface.size  # a window resizes its surface in place
        self.canvas = Canvas(_large_enough(self._surface))
        self.window.set_icon(tokens.icon())
        self.audio = Audio()
        self.controls = Controls(self)
        self.scenes: list[Scene] = []
        self.frames = 0
        self.lines_heard: set[str] = set()  # table talk, none of which comes twice in an evening
        self.warmup: Warmup | None = None  # begun by the loop, once the first frame is up
        self.reviewer = ImportReviewer(self.database)  # likewise
        self._clock = clock
        self.now = clock()
        self._toast: Toast | None = None
        self._trouble_told = self.unsaved_mark = ""
        self._has_offered_recovery = False
        self.compositor = Compositor(self.canvas, clock)
        self.fade_seconds = 0.0  # from one scene to the next; only a real window's loop sets it
        self.is_live = False  # likewise; a screen that is only being checked stands still
        self._changed = self._view_is_stale = True
        self._wants_idle_frame = False
        self._stirred_at = self.now
        self.has_focus = True  # without it, idle motion and music rest
        self._full_screen = False
        self._unsaved: dict[str, object] = {}
        self.settings_fault: BadInput | None = None
        self._settings_due = self.now
        self._follow_settings()

    @property
    def warming_up(self) -> str:
        """What to say of a wait while the kernels are got ready, which is long on a first run."""
        if self.warmup is None or self.warmup.job.done:
            return ""
        return f"Getting the engine ready: {self.warmup.job.progress.fraction:.0%}"

    # The stack

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def open(self, route: Route, *arguments: object) -> None:
        """Take a route, unless it leads to the screen that is already on top."""
        opener = route.load()
        is_there = not arguments and self.scenes and type(self.scene) is opener
        if not is_there and (scene := opener(self, *arguments)):
            self.push(scene)

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._show_top()
        if scene.first_focus:
            scene.refresh()
            scene.focus.move_to(scene.focus.find(scene.first_focus))

    def pop(self) -> None:
        self._close_top()
        self._show_top()

    def replace(self, scene: Scene) -> None:
        self._close_top()
        self.push(scene)

    def quit(self) -> None:
        """It asks first if anything would be lost."""
        if self.scenes:
            self.scene.focus.move_to(None)  # what is still being typed counts
        self._save_settings()
        if self.database.flush(patience=0.5) and not self._unsaved:
            self.quit_now()
        else:
            self.open(Route.QUIT_UNSAVED)

    def quit_now(self) -> None:
        while self.scenes:
            self.scene.focus.move_to(None)  # what is still being typed counts
            self._close_top()

    def _close_top(self) -> None:
        self.compositor.invalidate()  # which also lets go of the scene
        self.scenes.pop().on_close()

    def _show_top(self) -> None:
        self.compositor.fade(self.fade_seconds)
        self.audio.swell(0)
        self._follow_keys()
        if self.scenes:
            self.scene.focus.pointer, self.scene.focus.pressed = self.controls.pointer, None
            self.scene.focus.feedback.rest()
            self.scene.on_show()
        self.redraw()

    # What scenes ask of it

    @property
    def settings(self) -> Settings:
        return self.settings_file.values

    def change_settings(self, changes: Mapping[str, object]) -> None:
        """Takes dotted keys. They hold at once, and are saved when no slider is being dragged."""
        display = self.settings.display
        self.settings_file.apply(changes)
        self._unsaved |= changes
        self._follow_settings()
        if self.settings.display != display:
            self.repaint()

    def toggle_full_screen(self) -> None:
        """The desktop has its own ways in and out, so the setting may be behind."""
        self._full_screen = self.window.is_full_screen
        self.change_settings({"display.full_screen": not self._full_screen})

    def toggle_mute(self) -> None:
        self.change_settings({"sound.muted": not self.settings.sound.muted})
        off = f"Sound off. {Action.MUTE.key} turns it on."
        self.toast(off if self.settings.sound.muted else "Sound on")

    def dismiss_toast(self) -> None:
        """It was about something that is now past. Trouble with the disk is not."""
        if self._toast and self._toast.text != self.database.trouble:
            self._toast = None
            self.redraw()

    def toast(self, text: str) -> None:
        """It replaces the last one, unless that says that nothing is being saved."""
        if not (self._toast and self._toast.text == self.database.trouble):
            self._toast = Toast(text, self.now)
            self.redraw()

    def redraw(self) -> None:
        """Something has changed, so the view is made again and a frame is drawn."""
        self._changed = self._view_is_stale = True

    def redraw_idly(self) -> None:
        """A frame for idle motion, such as a blink. The view is kept, and the loop stays slow."""
        self._wants_idle_frame = True

    def repaint(self) -> None:
        """Have the scene's still background painted again."""
        self.compositor.invalidate()
        self.redraw()

    # A step

    @property
    def is_idle(self) -> bool:
        return self.now - self._stirred_at >= IDLE_AFTER

    @property
    def allows_idle_motion(self) -> bool:
        return self.is_live and self.has_focus and not self.settings.display.reduce_motion

    def step(self, events: Iterable[pygame.Event] = ()) -> None:
        """One turn of the loop: input, the passing of time, and a frame if one is needed."""
        self._follow_window()
        dropped = []
        for event in events:
            if event.type == pygame.QUIT:
                self.quit()
            if event.type == pygame.DROPFILE:
                dropped.append(Path(event.file))
            if self.scenes:
                self._guarded(partial(self._handle, event))
        if self.scenes and dropped:
            self._guarded(partial(self._take_files, dropped))
        if self.scenes:
            self._guarded(self._repeat)
        if self.scenes:
            self._guarded(self._advance)
        if self.now >= self._settings_due and not (self.scenes and self.scene.focus.pressed):
            self._save_settings()
        if self.scenes and (self._changed or self._wants_idle_frame):
            self._draw()

    def close(self) -> None:
        self.quit_now()
        self._save_settings()
        self.reviewer.stop()
        self.audio.close()
        self.database.close()
        self.window.close()

    def _guarded(self, work: Callable[[], None]) -> None:
        """A file that cannot be used is a message, not the end of the evening."""
        try:
            work()
        except BadInput as problem:
            self.open(Route.MESSAGE, "That did not work", str(problem))

    def refresh(self) -> None:
        """Before anything reads the view: an event, the scene's update, or a frame."""
        if self._view_is_stale:
            self._view_is_stale = False
            self.scene.refresh()

    def _handle(self, event: pygame.Event) -> None:
        self.refresh()
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self.compositor.invalidate()
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.WINDOWMAXIMIZED):
            self.window.note_placement()
        feedback = self.scene.focus.feedback  # the event may close its scene
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        if self.controls.handle(self.scene, event):
            self.redraw()
        for sound in feedback.take_sounds():
            self.audio.play(sound)
        if self.scenes and self.scene.focus.editor and not self.scene.focus.editor.is_open:
            self._draw()  # a field opens as it is drawn, and the next event may be a letter

    def _repeat(self) -> None:
        self.refresh()
        feedback = self.scene.focus.feedback
        if self.controls.update(self.scene):
            self.redraw()
        for sound in feedback.take_sounds():
            self.audio.play(sound)

    def _take_files(self, files: list[Path]) -> None:
        """Those dropped together are hands if any of them is, and else bots."""
        from game.formats.hand_files import looks_like_hands  # the readers are slow to load

        if any(map(looks_like_hands, files)):
            self.open(Route.IMPORT_HANDS, *files)
            return
        for file in files:
            self.open(Route.ADD_BOT, file)

    def _advance(self) -> None:
        self.refresh()
        before, self.now = self.now, self._clock()
        seconds, scene = min(self.now - before, LONGEST_STEP), self.scene
        scene.now += seconds
        if scene.update(seconds):
            self.redraw()
        if scene.animate_controls(seconds):
            self._changed = True
        if scene.focus.editor and scene.focus.editor.update(seconds):
            self.redraw()
        music = next((each.music for each in reversed(self.scenes) if each.music), MENU_MUSIC)
        self.audio.update(seconds, music, has_focus=self.has_focus)
        self._follow_saving()
        if self._toast and (opacity := self._toast.opacity(self.now)) < 1:
            self._toast = self._toast if opacity else None
            self.redraw()

    def _follow_saving(self) -> None:
        database, mark = self.database, ""
        if database.is_damaged and not self._has_offered_recovery:
            self.open(Route.RECOVERY)
        elif (trouble := database.trouble) and trouble != self._trouble_told:
            self.toast(trouble)
        self._has_offered_recovery, self._trouble_told = database.is_damaged, database.trouble or ""
        if (database.has_unsaved and database.fault) or self.settings_fault:
            hands = database.unsaved_hands
            mark = f"{counted(hands, 'hand')} not saved" if hands else "Not saved"
        if mark != self.unsaved_mark and self.scenes:
            self.unsaved_mark = mark
            if self.scene.overlay:  # the still beneath it has a mark too
                self.repaint()
            self.redraw()

    def _draw(self) -> None:
        self._follow_window()
        self.refresh()
        sprite_cache.fit_to_screen(self.canvas.size)
        self.compositor.draw(self.scenes, self._draw_on_top)
        if self._changed:
            self._stirred_at = self.now
        self._changed, self._wants_idle_frame = self.compositor.is_fading, False
        if self.canvas.surface is not self._surface:
            self._surface.blit(self.canvas.surface)
        self.window.flip()
        field = self.scene.focus.editor and self.scene.focus.focused
        self.window.type_in(self.canvas.pixels(field.box) if field else None)
        self.frames += 1

    def _draw_on_top(self) -> None:
        has_mark = any(isinstance(node, UnsavedMark) for node in self.scene.nodes)
        if self.unsaved_mark and not has_mark:  # a title bar makes room for one of its own
            mark, ruler = UnsavedMark(self.unsaved_mark), Ruler(self.canvas.type, False)
            size = mark.content_width(ruler), mark.content_height(ruler, 0)
            mark.place(ruler, Box(Gap.S, Gap.S, *size))
            mark.draw(self.canvas)
        if self._toast:
            self._toast.draw(self.canvas, self.scene.notice_room, self.now)

    def _follow_window(self) -> None:
        surface = self.window.get_surface()
        if surface is not self._surface or surface.size != self._surface_size:
            self._surface, self._surface_size = surface, surface.size
            self.canvas = Canvas(_large_enough(surface), self.settings.display)
            self.compositor = Compositor(self.canvas, self._clock)
            self.redraw()

    def _follow_settings(self) -> None:
        display, sound = self.settings.display, self.settings.sound
        master = 0 if sound.muted else sound.master / 100
        shares = (master * volume / 100 for volume in (sound.music, sound.effects, sound.beeps))
        self.audio.set_volumes(Volumes(*shares))
        self.canvas.display = display
        portraits.choose_avatar(display.avatar)
        self._follow_keys()
        if display.full_screen != self._full_screen:
            self._full_screen = display.full_screen
            self.window.fill_screen(display.full_screen)
        self.redraw()

    def _follow_keys(self) -> None:
        """An overlay has the keys of the screen that it lies over."""
        screen = next((scene for scene in reversed(self.scenes) if not scene.overlay), None)
        is_playing = screen is not None and screen.has_table_keys
        keymap.moved = moved_keys(self.settings.keys, defaults().keys) if is_playing else {}

    def _save_settings(self) -> None:
        if not self._unsaved:
            return
        try:
            self.settings_file.save(self._unsaved)
        except BadInput as problem:
            if not self.settings_fault:
                self.toast(f"Changed, but not saved yet. Your settings file {problem.cause}")
            self.settings_fault, self._settings_due = problem, self.now + _SETTINGS_RETRY
        else:
            self._unsaved, self.settings_fault = {}, None
