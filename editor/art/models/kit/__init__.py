"""A small modelling kit that works in game space: metres, Y up, front towards +Z, angles in degrees.

    from models.kit import Model, board, box, lathe, model, torus

    @model("Jewel Box")                       # the function's name is the file's, its package is the group
    def jewel_box(m: Model) -> None:
        foot = lathe([(0.03, 0), (0.05, 0.04), (0.02, 0.1)], "brass", at=(0.2, 0, 0.12))
        m.add(foot.mirrored("x").mirrored("z"), board((-0.25, 0.1, -0.16), (0.25, 0.35, 0.16), "walnut"))
        lid = box((0.54, 0.06, 0.36), "velvet_red", at=(0, 0.38, 0))
        handle = torus(0.04, 0.01, "gold").rotate(x=90).move(y=0.43)
        m.part("Lid", (0, 0.35, -0.16), lid, handle).opens(rotation=(-100, 0, 0))
        m.snug_collider()
        m.emerge = (0, 0.4, 0)

From editor/art (a target is a group, a name or group/name):

    blender -b --python-exit-code 1 --python models/build.py -- furniture
    xvfb-run -a blender -b --python models/preview.py -- /tmp/sheet.png furniture [--open] [--yaw 30]

Solids. Each takes a swatch name from `palette.py` and returns a `Shape`:
    box(size, colour, at, bevel)              centred on `at`; bevel=0 costs 12 triangles, otherwise 44
    board(corner, opposite, colour, bevel)    the same, from corner to corner
    lathe([(radius, y), ...], colour, at, segments, arc, flutes)
                                              profile from foot to top (then down the inside); ends are capped
    cylinder(radius, height, colour, at, top, segments, bevel)    stands on `at`; top=0 makes a cone
    ellipsoid(radius or radii, colour, at, segments)
    torus(radius, thickness, colour, at, segments, sides)         lies flat; `thickness` is the tube's radius
    tube(path, radius or radii, colour, sides, smooth, closed)    smooth=n puts n spline steps in each span
    sweep(path, outline, colour, scales, closed, up)              the outline's y starts along `up`
    extrude([(x, y), ...], depth, colour, at, bevel)              faces +Z, centred on `at` in depth
    loft(rings, colour, caps)                 skins rings of equal length
    sheet(lambda u, v: point, columns, rows, colour, two_sided)   cloth and leaves; u, v run from 0 to 1
    quad(width, height, material, at, cell, grid)                 faces +Z; cell=5, grid=4 picks from an atlas
    decal(outline, material, at, cell, grid)  a flat outline (an oval, an arch) filled with the picture
    patch(outline, colour, at)                a flat painted outline facing +Z

Outlines and paths (lists of tuples): arc, circle, arch, star, spiral, symmetric, spline, in_space.

Shapes never change: every method returns a new one. `a + b` and `join(shapes)` combine them.
    place    move(x, y, z)  at(point)  rotate(x, y, z, about)  scale(all or x, y, z, about)  aim(direction)
    repeat   flipped(axis)  mirrored(axis) (both halves)  ring(count, axis, arc)  row(count, step)
    deform   taper(top, foot)  bulge(amount)  bend(degrees, towards)  twist(degrees)  lean(x, z)
             jitter(amount, seed)  crooked(degrees, seed)  warp(lambda x, y, z: point)
             sliced(count, axis) adds the edge loops that a box needs to bend or bulge
    finish   paint(colour)  material(name)  shade(-1..1)  smooth(angle)  flat()  inside_out()
    measure  low, high, centre, size

Rotations are right-handed and applied X, then Y, then Z: x=90 tips the top towards +Z, y=90 turns the
front towards +X, z=90 tips the top towards -X.

A `Model` collects shapes, all given in model space:
    m.add(*shapes)                            into the node `Body`
    m.part(name, pivot, *shapes)              a further node; then .opens(), .wobbles() or .spins()
    m.part(...).under(parent)                 nests a node in another part, as a puppet's joint
    m.collider(centre, size)  m.snug_collider()  m.light(position, colour, radius, intensity)
    m.emerge = point    m.warp(function) deforms all that was added    m.occlusion = 0 bakes no shadow

Families of models use `register(f"portrait_{n}", "Portrait", functools.partial(portrait, cell=n))`.
Export bakes height and ambient occlusion into where each vertex samples its gradient swatch.
For renders, `models.kit.stage.place(build(recipe))` puts a model into the Blender scene.
"""

from .assembly import Model, Part
from .curves import Point, Point2, arc, arch, circle, in_space, spiral, spline, star, symmetric
from .registry import model, register
from .shape import Shape, join
from .skins import decal, loft, patch, quad, sheet, sweep, tube
from .solids import board, box, cylinder, ellipsoid, extrude, lathe, torus

__all__ = [
    "Model", "Part", "Point", "Point2", "Shape",
    "arc", "arch", "circle", "in_space", "spiral", "spline", "star", "symmetric",
    "board", "box", "cylinder", "ellipsoid", "extrude", "lathe", "torus",
    "decal", "loft", "patch", "quad", "sheet", "sweep", "tube",
    "join", "model", "register",
]  # fmt: skip
