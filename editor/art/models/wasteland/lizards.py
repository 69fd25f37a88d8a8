"""The casters. Each has a second model with its arms raised, which the game swaps in as a warning."""

from dataclasses import dataclass
from functools import partial

from models.courtyard.faces import glare, glare_ink, on_ball
from models.kit import Model, Point, Shape, circle, ellipsoid, join, lathe, patch, register
from models.reef.hollow import sleeve, turned

from .limbs import add_limbs

HEAD = (0, 1.08, 0.08)
SHOULDER = (0.18, 0.8, 0)


@dataclass(frozen=True)
class Breed:
    skin: str
    frill: str
    robe: str
    trim: str
    spell: str
    core: str


BREEDS = {
    "lizard": Breed("orange", "ember", "velvet_purple", "red", "ember", "flame"),
    "white_lizard": Breed("white", "ghost_mint", "teal", "white", "ghost_mint", "ectoplasm"),
}


def _head(breed: Breed, spread: float) -> Shape:
    """About its own centre."""
    snout = turned([(0.2, 0.05), (0.16, 0.36), (0.1, 0.46), (0, 0.47)], breed.skin, 6).rotate(x=90)
    jaw = turned([(0.16, 0.05), (0, 0.42)], "cream", 4).rotate(x=108).scale(1, 0.7, 1).move(y=-0.09)
    spine = turned([(0.1, 0.1), (0.12, spread * 0.55), (0, spread)], breed.frill, 4).scale(1, 1, 0.4)
    frill = spine.rotate(x=-28).ring(5, "z", 180).rotate(z=-90).shade(-0.1)
    nostril = patch(circle(0.022, 4), "pupil").rotate(x=-80).move(0.05, 0.085, 0.37)
    return join(
        ellipsoid((0.25, 0.21, 0.24), breed.skin, segments=8),
        snout.scale(1, 0.65, 1).move(y=-0.02),
        jaw,
        nostril.mirrored(),
        frill.rotate(x=-14).move(z=-0.02),
        on_ball(glare(0.075, "flame") + glare_ink(0.075), (0, 0, 0), 0.22, 40, 32).mirrored(),
    )


def _arm(breed: Breed, hand: Point) -> Shape:
    cuff = [start + (end - start) * 0.9 for start, end in zip(SHOULDER, hand, strict=True)]
    return sleeve([SHOULDER, cuff], [0.09, 0.13], breed.robe, 5).shade(0.2) + ellipsoid(
        0.1, breed.skin, hand, 5
    )


def _staff(breed: Breed, grip: Point, reach: float, blaze: float) -> tuple[Shape, Shape]:
    """The shaft, and the spell that burns `reach` above the grip."""
    shaft = sleeve([(0, reach - 1.15, 0), (0, reach - 0.2, 0)], [0.03, 0.045], "oak", 4)
    cup = turned([(0.04, reach - 0.25), (0.14, reach - 0.1)], breed.trim, 5)
    core = lathe([(0, -0.16), (0.14, 0), (0, 0.3)], breed.core, segments=5).shade(0.2)
    tongue = turned([(0, -0.16), (0.075, 0.02), (0, 0.24)], breed.spell, 3).rotate(z=-24).move(x=0.11)
    spell = (core + tongue.ring(3)).scale(blaze).move(y=reach)
    return (shaft + cup).rotate(z=-7).at(grip), spell.rotate(z=-7).at(grip)


def _lizard(m: Model, breed: Breed, casting: bool) -> None:
    m.occlusion = 0.3
    m.add(
        turned([(0.37, 0.2), (0.25, 0.55), (0.15, 0.95)], breed.robe, 8).shade(0.1),
        turned([(0.41, 0.12), (0.355, 0.25)], breed.trim, 8),
        _head(breed, 0.6 if casting else 0.5).rotate(x=-30 if casting else -10).at(HEAD),
    )
    spine = [(0, 0.32, -0.15), (0, 0.18, -0.5), (0.1, 0.16, -0.75), (0.24, 0.3, -0.92)]
    tail = sleeve(spine, [0.18, 0.14, 0.085, 0], breed.skin, 5).shade(0.15)
    m.part("Tail", spine[0], tail).wobbles(rotation=(0, 24, 0))
    foot = sleeve([(0.15, 0.3, 0.04), (0.17, 0.07, 0.14), (0.21, 0.02, 0.46)], [0.06, 0.11, 0], breed.skin, 4)
    if casting:
        m.add(foot.mirrored())
    else:
        add_limbs(m, "Leg", (0.15, 0.34, 0), foot, (34, 0, 0))

    hand = (0.58, 1.34, 0.14) if casting else (0.46, 0.64, 0.22)
    swing = (0, 0, 16) if casting else (-14, 0, 0)
    shaft, spell = _staff(breed, hand, 0.62, 1.7 if casting else 1)
    add_limbs(m, "Arm", SHOULDER, _arm(breed, hand), swing, _arm(breed, hand) + shaft)
    # It shares the arm's pivot and swing, to stay on the staff.
    m.part("Gem", (-SHOULDER[0], *SHOULDER[1:]), spell.flipped()).wobbles(
        rotation=[-angle for angle in swing]
    )


for _name, _breed in BREEDS.items():
    _title = _name.replace("_", " ").title()
    register(_name, _title, partial(_lizard, breed=_breed, casting=False))
    register(f"{_name}_casting", _title, partial(_lizard, breed=_breed, casting=True))
