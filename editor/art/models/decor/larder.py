"""Food hung from the rafters, above head height."""

from models.kit import Model, Shape, join, lathe, model, tube

RAIL = -0.75


def _hung(profile: list[tuple[float, float]], colour: str, flutes: float = 0.0) -> Shape:
    return lathe([*profile, (0.01, -0.1), (0, 0)], colour, segments=6, flutes=flutes).smooth()


@model()
def drying_rack(m: Model) -> None:
    herbs = [(0, -0.46), (0.17, -0.52), (0.11, -0.28)]
    ham = [(0, -0.66), (0.16, -0.58), (0.16, -0.42), (0.04, -0.2)]
    stores = (_hung(herbs, "leaf", 0.5), _hung(ham, "mahogany"), _hung(herbs, "lavender", 0.5))
    loop = [(0, 0, 0), (0.05, -0.4, 0), (0.22, -0.58, 0), (0.39, -0.4, 0), (0.44, 0, 0)]
    sausages = tube(loop, [0.01, 0.06] * 4 + [0.01], "brick", 4, smooth=2).smooth()
    goods = join((store.move(0.42 * n - 0.85) for n, store in enumerate(stores)), sausages.move(0.35))
    m.occlusion = 0
    m.add(goods.move(y=RAIL), tube([(-1.1, RAIL, 0), (1.1, RAIL, 0)], 0.035, "oak", 4).smooth())
    m.add(tube([(1, 0, 0), (1, RAIL, 0)], 0.012, "burlap", 3).smooth().mirrored())
