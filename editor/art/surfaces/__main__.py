"""Paints data/textures and data/examples: `python3 -m surfaces [name or folder ...]`."""

from surfaces import (
    courtyard,
    damasks,
    daylight,
    dungeon,
    floors,
    frostkeep,
    garden,
    masonry,
    mire,
    night,
    outlooks,
    reef,
    rugs,
    sprites,
    wallpapers,
    wasteland,
)
from surfaces.toolkit.export import Picture, build_from_command_line

# Each covers 2 x 2 m and is named after its painter.
TILING = {
    "wallpaper": (
        damasks.plum_damask,
        damasks.crimson_damask,
        damasks.midnight_gold,
        wallpapers.rose_stripes,
        wallpapers.green_trellis,
        wallpapers.teal_diamonds,
        wallpapers.amber_fans,
        wallpapers.lavender_floral,
        wallpapers.nursery_stars,
        masonry.kitchen_tiles,
        masonry.cellar_stone,
        masonry.ivy_brick,
    ),
    "floor": (
        floors.marble_checker,
        floors.parquet,
        floors.planks,
        floors.dark_planks,
        floors.terracotta,
        floors.flagstones,
        floors.ballroom_inlay,
        floors.green_mosaic,
        garden.lawn,
        garden.gravel,
    ),
    "ceiling": (masonry.coffered, masonry.plaster),
}

PICTURES = {
    f"{folder}/{painter.__name__}.jpg": Picture(painter, 512, 512, tiling=True)
    for folder, painters in TILING.items()
    for painter in painters
} | {
    "rugs.jpg": Picture(rugs.atlas, 1024, 1024),
    "night.jpg": Picture(night.view, 512, 1024),
    "night_dusk.jpg": Picture(outlooks.dusk, 512, 1024),
    "night_storm.jpg": Picture(outlooks.storm, 512, 1024),
    "night_dawn.jpg": Picture(outlooks.dawn, 512, 1024),
    "sky.jpg": Picture(garden.sky, 2048, 512, tiling=True, flat=True),
    "day.jpg": Picture(daylight.view, 512, 1024),
    "day_sky.jpg": Picture(daylight.day_sky, 2048, 512, tiling=True, flat=True),
    "dusk_sky.jpg": Picture(daylight.dusk_sky, 2048, 512, tiling=True, flat=True),
    "rain_sky.jpg": Picture(daylight.rain_sky, 2048, 512, tiling=True, flat=True),
    "storm_sky.jpg": Picture(daylight.storm_sky, 2048, 512, tiling=True, flat=True),
    "dawn_sky.jpg": Picture(daylight.dawn_sky, 2048, 512, tiling=True, flat=True),
    "window_light.png": Picture(night.window_light, 256, 256),
    "cobweb.png": Picture(sprites.cobweb, 256, 256),
    "effects/caustics.png": Picture(sprites.caustics, 256, 256, tiling=True),
    "effects/glow.png": Picture(sprites.glow, 128, 128),
    "effects/spark.png": Picture(sprites.spark, 128, 128),
    "effects/wisp.png": Picture(sprites.wisp, 128, 128),
    "radar/face.png": Picture(sprites.radar_face, 512, 512),
    "radar/sweep.png": Picture(sprites.radar_sweep, 256, 256),
    "radar/blip.png": Picture(sprites.radar_blip, 64, 64),
    "moth_wallpaper.png": Picture(wallpapers.moths, 512, 512, tiling=True, flat=True, folder="examples"),
}

if __name__ == "__main__":
    arenas = (reef, dungeon, courtyard, wasteland, mire, frostkeep)
    grounds = {file: picture for arena in arenas for file, picture in arena.PICTURES.items()}
    build_from_command_line("textures", PICTURES | grounds)
