"""Where the tour stops. A stop's name begins with its group, which has contact sheets of its own."""

from typing import NamedTuple


class Moment(NamedTuple):
    name: str
    flags: str
    seconds: int


class Screen(NamedTuple):
    """Each word of `route` is an item to choose, or with `+` a key to press."""

    name: str
    page: str
    flags: str
    route: str = ""
    # For the page to finish sliding in or counting up.
    frames: int = 5
    # Skips to the last moment of the run.
    is_ending: bool = False


BOT = "--seed 1 --autoplay skilled"
MANSION = "--game mansion --seed 1"

# The game itself names the rooms and the ghosts, so new ones join the tour unasked.
HOUSES = {"room": MANSION, "room_gatehouse": f"{MANSION} --tutorial"}
CORNERS = (1, 3)
HUNT = f"--game mansion {BOT}"


def _arena(name: str, flags: str, **moments: int) -> list[Moment]:
    return [Moment(f"{name}_{when}", f"{flags} {BOT}", seconds) for when, seconds in moments.items()]


def _stage(stage: str, character: str, **moments: int) -> list[Moment]:
    return _arena(
        f"survivors_{stage}", f"--game survivors --stage {stage} --character {character}", **moments
    )


MOMENTS = [
    *_arena("arcade_shell_shot_lagoon", "--game shell-shot", early=20, middle=300, late=620),
    *_arena("arcade_shell_shot_wreck", "--scene scenes/shell_shot_wreck.rgs", early=20, middle=300, late=600),
    *_arena("arcade_pathlight", "--game pathlight", crypt=30, mine=90, temple=145),
    *_arena("arcade_ricochet", "--game ricochet", early=20, middle=70, late=128),
    *_arena("arcade_voyage", "--game shell-shot --mode voyage", early=20, middle=200, late=400),
    *_arena("arcade_descent", "--game pathlight --mode descent", early=9, middle=230, late=440),
    *_arena("arcade_trials", "--game ricochet --mode trials", early=60, middle=235, late=420),
    *_stage("wasteland", "knight", early=40, middle=270, late=525),
    *_stage("mire", "witch", early=40, middle=270, late=525),
    *_stage("frostkeep", "huntress", early=40, middle=220, late=400),
]

HOME = "--seed 1"
CAMP = "+Right +Right +Right +Right Card"

# Neighbours share a start of the game, unless their flags differ or a `+` key would have to be undone.
SCREENS = [
    Screen("home", "Home", HOME),
    Screen("loading", "Loading", HOME, "Card", frames=1),
    Screen("manor", "Manor", HOME, "Card"),
    Screen("album", "Album", HOME, "Card Album"),
    Screen("lexicon", "Lexicon", HOME, "Card Lexicon"),
    Screen("shop_mansion", "Shop", HOME, "Card Shop"),
    Screen("levels", "Levels", HOME, "Levels"),
    Screen("party", "Party", HOME, "Party"),
    Screen("credits", "Credits", HOME, "Credits"),
    Screen("settings", "Settings", HOME, "Settings"),
    Screen("settings_display", "Settings", HOME, "Settings +Right"),
    Screen("settings_controls", "Settings", HOME, "Settings +Right +Right"),
    Screen("bindings", "Bindings", HOME, "Settings +Right +Right Bindings"),
    Screen("mat_setup", "MatSetup", HOME, "Settings +Right +Right MatSetup"),
    Screen("tester", "Tester", HOME, "Settings +Right +Right Tester"),
    Screen("game_menu", "GameMenu", HOME, CAMP),
    Screen("players", "Players", HOME, f"{CAMP} Players"),
    Screen("characters", "Characters", HOME, f"{CAMP} Characters"),
    Screen("stages", "Stages", HOME, f"{CAMP} Characters +Return"),
    Screen("high_scores", "HighScores", HOME, f"{CAMP} HighScores"),
    Screen("achievements", "Achievements", HOME, f"{CAMP} Achievements"),
    Screen("compendium", "Compendium", HOME, f"{CAMP} Compendium"),
    Screen("shop_survivors", "Shop", HOME, f"{CAMP} Shop"),
    Screen("pause", "Pause", f"{HUNT} --skip 150", "+Escape"),
    Screen("messages", "Messages", f"{MANSION} --mode story --skip 20", "+Escape Messages"),
    Screen("level_up", "LevelUp", "--game survivors --seed 1 --skip 40"),
    Screen("results", "Results", f"--game survivors {BOT}", frames=20, is_ending=True),
    Screen("results_mansion", "Results", HUNT, frames=12, is_ending=True),
    Screen("tally", "Tally", f"--game pathlight {BOT}", frames=50, is_ending=True),
    Screen("fallen", "Fallen", f"--game ricochet {BOT}", frames=20, is_ending=True),
]
