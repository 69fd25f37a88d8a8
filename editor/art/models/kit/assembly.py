"""A model: named parts, and what the game needs to know about them."""

from dataclasses import dataclass, field

from .curves import ORIGIN, Point
from .shape import Shape, Warp, join


def _rounded(point: Point) -> list[float]:
    return [round(float(value), 3) + 0.0 for value in point]


@dataclass(frozen=True)
class Motion:
    kind: str
    rotation: Point
    offset: Point


@dataclass
class Part:
    """One node of the model. Its shape is in model space; export moves its origin to the pivot."""

    name: str
    pivot: Point
    shape: Shape = field(default_factory=Shape)
    motions: list[Motion] = field(default_factory=list)
    parent: "Part | None" = None

    def add(self, *shapes: Shape) -> "Part":
        self.shape += join(shapes)
        return self

    def under(self, parent: "Part") -> "Part":
        """Nests the node, so that it moves with `parent`. Its shape and pivot stay in model space."""
        self.parent = parent
        return self

    def opens(self, rotation: Point = ORIGIN, offset: Point = ORIGIN) -> "Part":
        """Eases to this pose and stays there."""
        return self._moves(Motion("open", rotation, offset))

    def wobbles(self, rotation: Point = ORIGIN, offset: Point = ORIGIN) -> "Part":
        """Swings by this much and dies down."""
        return self._moves(Motion("wobble", rotation, offset))

    def spins(self, rotation: Point = ORIGIN, offset: Point = ORIGIN) -> "Part":
        """Turns by this much."""
        return self._moves(Motion("spin", rotation, offset))

    def _moves(self, motion: Motion) -> "Part":
        self.motions.append(motion)
        return self


@dataclass
class Model:
    title: str
    emerge: Point | None = None
    # How strongly crevices are darkened, from 0 to 1.
    occlusion: float = 1.0
    _parts: dict[str, Part] = field(default_factory=dict)
    _colliders: list[dict[str, object]] = field(default_factory=list)
    _lights: list[dict[str, object]] = field(default_factory=list)

    @property
    def parts(self) -> list[Part]:
        return [part for part in self._parts.values() if part.shape.pieces]

    @property
    def shape(self) -> Shape:
        """Everything added so far, at rest."""
        return join(part.shape for part in self.parts)

    def add(self, *shapes: Shape) -> None:
        self.part("Body", ORIGIN, *shapes)

    def part(self, name: str, pivot: Point = ORIGIN, *shapes: Shape) -> Part:
        """Starts a node, or adds to the one of that name."""
        return self._parts.setdefault(name, Part(name, pivot)).add(*shapes)

    def warp(self, function: Warp) -> None:
        """Deforms every part added so far, and its pivot."""
        for part in self.parts:
            part.shape = part.shape.warp(function)
            if part.name != "Body":
                part.pivot = function(*part.pivot)

    def collider(self, centre: Point, size: Point) -> None:
        self._colliders.append({"center": _rounded(centre), "size": _rounded(size)})

    def snug_collider(self, shape: Shape | None = None, inset: float = 0.0) -> None:
        """Adds a box from the floor to the top of `shape`, or of everything added so far."""
        shape = shape or self.shape
        (x, _, z), (width, _, depth), top = shape.centre, shape.size, shape.high[1]
        self.collider((x, top / 2, z), (width - 2 * inset, top, depth - 2 * inset))

    def light(
        self, position: Point, colour: str = "#ffb65c", radius: float = 5.0, intensity: float = 1.0
    ) -> None:
        self._lights.append(
            {"position": _rounded(position), "color": colour, "radius": radius, "intensity": intensity}
        )

    def manifest(self) -> dict[str, object]:
        motions = [
            {
                "node": part.name,
                "kind": m.kind,
                "rotation": _rounded(m.rotation),
                "offset": _rounded(m.offset),
            }
            for part in self.parts
            for m in part.motions
        ]
        return {
            "title": self.title,
            "min": _rounded(self.shape.low),
            "max": _rounded(self.shape.high),
            "colliders": self._colliders,
            "lights": self._lights,
            "motions": motions,
            "emerge": None if self.emerge is None else _rounded(self.emerge),
        }
