"""Paints data/ui: `python3 -m interface [name or folder ...]`."""

import sys
from functools import partial

from interface import (
    album,
    badges,
    controls,
    crest,
    digits,
    frames,
    icons,
    instruments,
    kit,
    lenses,
    logo,
    party,
    pathlight,
    plan,
    program_icon,
    ricochet,
    shell_shot,
    survivors,
)
from surfaces.toolkit.export import Picture, build_from_command_line

# Small pictures are supersampled more, since their bevels are only a few pixels wide.
small = partial(Picture, density=4)

MAT_ARROWS = {"up": 0, "up-right": 45, "right": 90, "down": 180, "left": 270, "up-left": 315}

PICTURES = {
    "logo.png": Picture(logo.logo, 1400, 560),
    "kit/panel.png": small(kit.panel, 256, 256),
    "kit/crest.png": Picture(crest.crest, 640, 200),
    "kit/wash.png": small(kit.wash, 256, 256),
    "kit/plaque.png": small(kit.plaque, 128, 128),
    "kit/plaque_wash.png": small(kit.plaque_wash, 128, 128),
    "kit/button.png": small(kit.button, 128, 128),
    "kit/button_focus.png": small(kit.button_focus, 128, 128),
    "kit/keycap.png": small(kit.keycap, 96, 96),
    "kit/paper.png": small(kit.paper, 256, 256),
    "kit/divider.png": small(kit.divider, 512, 48),
    "kit/medal.png": small(kit.medal, 96, 96),
    "kit/star.png": small(kit.star, 96, 96),
    "kit/star_empty.png": small(kit.star_empty, 96, 96),
    "kit/vignette.png": Picture(kit.vignette, 512, 512),
    "kit/less.png": small(partial(controls.chevron, turn=180), 96, 96),
    "kit/more.png": small(partial(controls.chevron, turn=0), 96, 96),
    "kit/knob.png": small(controls.knob, 96, 96),
    "kit/tick.png": small(controls.tick, 96, 96),
    "kit/warning.png": small(controls.warning, 96, 96),
    "kit/chosen.png": small(controls.chosen, 128, 128),
    "kit/highlight.png": small(controls.highlight, 128, 128),
    "kit/groove.png": small(controls.groove, 48, 48),
    "kit/round_button.png": Picture(controls.round_button, 320, 320),
    "kit/stick_well.png": Picture(controls.stick_well, 320, 320),
    **{
        f"mat/{panel}.png": Picture(partial(controls.mat_arrow, turn=turn), 224, 224)
        for panel, turn in MAT_ARROWS.items()
    },
    "mansion/meter_bezel.png": Picture(instruments.meter_bezel, 640, 640),
    "mansion/battery.png": small(instruments.battery, 400, 176),
    "mansion/battery_fill.png": Picture(instruments.battery_fill, 300, 104),
    "mansion/tally_hidden.png": small(icons.tally_hidden, 64, 64),
    "mansion/tally_roaming.png": small(icons.tally_roaming, 64, 64),
    "mansion/tally_banished.png": small(icons.tally_banished, 64, 64),
    "mansion/corner.png": small(partial(icons.corner, turn=0), 128, 128),
    "mansion/corner_top_right.png": small(partial(icons.corner, turn=90), 128, 128),
    "mansion/corner_bottom_right.png": small(partial(icons.corner, turn=180), 128, 128),
    "mansion/corner_bottom_left.png": small(partial(icons.corner, turn=270), 128, 128),
    "mansion/reticle.png": small(icons.reticle, 192, 192),
    "mansion/instant.png": Picture(icons.instant, 512, 512),
    "mansion/pip.png": small(icons.pip, 24, 24),
    "mansion/arrow.png": small(icons.arrow, 96, 96),
    "mansion/coin.png": small(icons.coin, 96, 96),
    "mansion/page.png": small(icons.page, 96, 96),
    "mansion/film.png": small(icons.film, 96, 96),
    "mansion/book.jpg": Picture(album.book, 1400, 800),
    "mansion/print.png": Picture(album.blank_print, 384, 280),
    "mansion/spoilt.jpg": Picture(album.spoilt, 384, 256),
    "mansion/plan.jpg": Picture(plan.plan, 1100, 800),
    **{
        f"mansion/rosette_{place}.png": small(partial(badges.rosette, place=place), 96, 96)
        for place in badges.PRIZES
    },
    "mansion/heart.png": small(badges.heart, 64, 64),
    "mansion/you.png": small(badges.you, 64, 64),
    "mansion/hourglass.png": small(badges.hourglass, 64, 64),
    "mansion/seal.png": small(badges.seal, 192, 192),
    "mansion/guard.png": small(badges.guard, 128, 128),
    "mansion/spare.png": small(badges.spare, 96, 96),
    "mansion/goal.png": small(badges.goal, 96, 96),
    "mansion/keyhole.png": Picture(frames.keyhole, 512, 512),
    **{f"mansion/lens_{lens.__name__}.png": small(lens, 128, 128) for lens in lenses.LENSES},
    **{f"mansion/frame_{frame.__name__}.png": Picture(frame, 960, 680) for frame in frames.FRAMES},
    **party.PICTURES,
}

if __name__ == "__main__":
    build_from_command_line(
        "ui", PICTURES | shell_shot.PICTURES | pathlight.PICTURES | ricochet.PICTURES | survivors.PICTURES
    )
    if len(sys.argv) == 1:
        digits.write()
        program_icon.write()
