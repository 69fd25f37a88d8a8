"""What hangs on the walls of the games room."""

from models.kit import Model, Point, Shape, arc, board, circle, join, lathe, model, patch, tube
from models.props.billiards import cue

SECTORS = 12
FLAGS = ("red", "cream", "teal", "yellow", "velvet_purple")


def _dart(at: Point, colour: str) -> Shape:
    vane = patch([(0, 0.09), (0.035, 0.17), (0, 0.155), (-0.035, 0.17)], colour).shade(0.3)
    barrel = lathe([(0, 0), (0.012, 0.06), (0, 0.15)], "brass", segments=4).smooth()
    return (barrel + vane.ring(4)).aim((0.6, 0.8, 1)).at(at)


@model()
def dartboard(m: Model) -> None:
    m.occlusion = 0
    m.add(lathe([(0.4, 0), (0.39, 0.05), (0.35, 0.06), (0.33, 0.04)], "oak", segments=SECTORS).rotate(x=90))
    bands = [(0.04, 0.15, False), (0.15, 0.19, True), (0.19, 0.28, False), (0.28, 0.32, True)]
    for sector in range(SECTORS):
        start, end = 360 * sector / SECTORS, 360 * (sector + 1) / SECTORS
        for inner, outer, scores in bands:
            colour = (("red", "leaf") if scores else ("black", "cream"))[sector % 2]
            m.add(patch([*arc(outer, start, end, 1), *arc(inner, end, start, 1)], colour, (0, 0, 0.046)))
    m.add(patch(circle(0.04, SECTORS), "ectoplasm", (0, 0, 0.046)))
    m.add(_dart((0.02, 0, 0.04), "red"), _dart((-0.16, 0.17, 0.04), "blue"), _dart((0.47, -0.3, 0), "yellow"))


@model()
def bunting(m: Model) -> None:
    """A swag whose ends are level with the origin."""

    def cord(x: float) -> tuple[float, float]:
        return x, 0.3 * ((x / 1.15) ** 2 - 1)

    m.occlusion = 0
    m.add(tube([(*cord(1.15 * n / 4), 0.1) for n in range(-4, 5)], 0.012, "linen", sides=3))
    for index in range(7):
        x = (index - 3) * 0.31
        tip = (x * 1.05, cord(x)[1] - 0.33)
        flag = patch([cord(x - 0.135), tip, cord(x + 0.135)], FLAGS[index % len(FLAGS)], (0, 0, 0.1))
        m.add((flag + flag.inside_out()).shade(0.2))


@model()
def cue_rack(m: Model) -> None:
    """Its rails stand clear of the dado."""
    cues = join(
        cue((x, -0.66, 0.12), (x + lean, 0.75, 0.1)) for x, lean in ((-0.27, 0), (-0.09, 0), (0.27, -0.1))
    )
    m.occlusion = 0.4
    m.add(
        board((-0.4, 0.38, 0), (0.4, 0.5, 0.09), "mahogany"),
        board((-0.4, -0.72, 0), (0.4, -0.64, 0.18), "mahogany"),
        board((0.33, -0.66, 0), (0.39, 0.62, 0.08), "mahogany", 0).mirrored(),
        cues,
    )
