"""The measures that every wall module shares, and the colours that tell the families apart."""

from dataclasses import dataclass

HEIGHT = 4.0
# From floor to floor: a room and the slab over it.
STOREY = 4.5
PAPER = 0.15
WAINSCOT = 0.18
TRIM = 0.22
DADO = 1.1
DOOR_HALF_WIDTH = 0.7
DOOR_HEIGHT = 2.6
ARCH_HALF_WIDTH = 0.8
ARCH_HEIGHT = 3.1


@dataclass(frozen=True)
class Style:
    frame: str
    field: str
    edging: str
    ornament: str
    curtain: str
    masonry: bool = False


WALNUT = Style(frame="walnut", field="walnut", edging="dark_wood", ornament="brass", curtain="velvet_red")
PAINTED = Style(frame="cream", field="white", edging="cream", ornament="brass", curtain="velvet_purple")
STONE = Style("stone", "stone", "dark_stone", "iron", curtain="velvet_green", masonry=True)
