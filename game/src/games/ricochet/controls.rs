//! Ricochet's default controls: the mage only walks.

use crate::{
    horde::walking,
    input::{Scheme, PAUSE},
};

pub const SCHEME: Scheme = Scheme {
    scope: "ricochet",
    defaults: &[walking::UP, walking::DOWN, walking::LEFT, walking::RIGHT, PAUSE],
};
