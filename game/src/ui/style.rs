//! The colours and the canvas that all screens share.

use fyrox::core::{algebra::Vector2, color::Color};

/// Screens are laid out on a canvas at least this large, and scaled to the window. That is 4K in
/// height, where the art is pixel for pixel, and 4:3 in shape.
pub const CANVAS: Vector2<f32> = Vector2::new(2880.0, 2160.0);

pub const CREAM: Color = Color::opaque(0xff, 0xf3, 0xdc);
pub const GOLD: Color = Color::opaque(0xff, 0xd2, 0x6e);
pub const MINT: Color = Color::opaque(0x8d, 0xff, 0xd8);
pub const ALARM: Color = Color::opaque(0xff, 0x62, 0x5a);
/// The colours of the first three places in a top ten.
pub const MEDALS: [Color; 3] = [GOLD, Color::opaque(0xd8, 0xe0, 0xee), Color::opaque(0xe8, 0x9a, 0x62)];
pub const INK: Color = Color::opaque(0x1c, 0x10, 0x28);
/// The colour of each seat. Each has a shape too, in `data/ui/kit/player_N.png` and in `glow.shader`.
pub const PLAYERS: [Color; rules::MOST_PLAYERS] = [
    Color::opaque(0x4c, 0xb8, 0xff),
    Color::opaque(0xff, 0x9a, 0x1c),
    Color::opaque(0xff, 0x8c, 0xe0),
    Color::opaque(0xd8, 0xff, 0x70),
];
