"""Pages, reached with real keys."""

from contextlib import AbstractContextManager, ExitStack

from .album import Album
from .game import Game, skipping_to
from .programs import TourError
from .stops import SCREENS, Screen
from .window import Window

LAST_TICKS = 12


class Walk:
    """Goes from screen to screen, and starts the game again only when Esc cannot lead there."""

    def __init__(self, game: Game, launch: ExitStack) -> None:
        self.game, self.launch = game, launch
        self.window: Window | None = None
        self.start = ("", False)
        self.steps: list[str] = []

    def to(self, screen: Screen) -> Window:
        start, route = (screen.flags, screen.is_ending), screen.route.split()
        shared = len(self.steps)
        while self.steps[:shared] != route[:shared]:
            shared -= 1
        undone = self.steps[shared:]
        # Forgotten until it arrives, so that a walk that got lost starts afresh.
        window, self.window = self.window, None
        if window is None or start != self.start or any(step.startswith("+") for step in undone):
            self.launch.close()
            window, shared, undone = self.launch.enter_context(self._open(screen)), 0, []
        for step in ["+Escape"] * len(undone) + route[shared:]:
            _take_step(window, step)
        # With no page open, the run has yet to bring this one up.
        passing = (None, "Loading") if screen.page != "Loading" else ()
        page = window.wait_for(screen.page, lambda state: state["menu"] not in passing)["menu"]
        if page == screen.page:
            page = window.wait_frames(screen.frames)["menu"]
        if page != screen.page:
            raise TourError(f"the route `{screen.route}` led to {page}, not {screen.page}")
        self.window, self.start, self.steps = window, start, route
        return window

    def _open(self, screen: Screen) -> AbstractContextManager[Window]:
        if not screen.is_ending:
            return self.game.open(screen.flags)
        # A run that ends during `--skip` may pause in place of showing its ending.
        return self.game.open(skipping_to(self.game.report(screen.flags)["ticks"] - LAST_TICKS, screen.flags))


def _take_step(window: Window, step: str) -> None:
    window.wait_until_loaded()
    # The focus is steered by the layout, which a new page has only once it is drawn.
    window.wait_frames(1)
    if step.startswith("+"):
        window.press(step[1:])
    else:
        window.focus(step)
        window.press("Return")


def take_screens(game: Game, album: Album) -> None:
    with ExitStack() as launch:
        walk = Walk(game, launch)
        for screen in SCREENS:
            name = f"screen_{screen.name}"
            if album.wants(name):
                with album.taking(name):
                    walk.to(screen).photograph(album.path(name))
