//! The field: its size, its ground and its bunker sites. Its origin is bottom left, and y is up.

use bevy::{math::DVec2, prelude::*};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub(crate) const BUNKER_HALF_SIZE: DVec2 = DVec2::new(40.0, 20.0);

/// Which of the two fields a run is played on.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FieldShape {
    /// For a laptop, or a phone on its side.
    #[default]
    Wide,
    /// For a phone held upright.
    Tall,
}

impl FieldShape {
    /// What links, commands and cards call it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Wide => Self::Tall,
            Self::Tall => Self::Wide,
        }
    }

    pub(crate) fn field(self) -> Field {
        match self {
            Self::Wide => Field::WIDE,
            Self::Tall => Field::TALL,
        }
    }
}

/// The field of the game in play. A bigger window shows no more of it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Field {
    pub size: DVec2,
    /// The height of the ground.
    pub ground: f64,
    /// The x of each bunker, from the left.
    pub sites: [f64; 3],
    /// How many times as fast boulders fall, since they have further to go. Blasts are over that much sooner,
    /// so that no more boulders run into one.
    pub pace: f64,
    /// In a narrower sky each blast catches more boulders. So after the first boss they are this many times as
    /// heavy, and between bosses the bunkers reload this many times as fast.
    pub heaviness: f64,
    pub reload: f64,
}

/// A share of the field's height or width. Rules give places this way, so that they suit any field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share(pub f64);

impl Field {
    pub const WIDE: Self = Self {
        size: DVec2::new(1200.0, 800.0),
        ground: 60.0,
        sites: [200.0, 600.0, 1000.0],
        pace: 1.0,
        heaviness: 1.0,
        reload: 1.0,
    };
    pub const TALL: Self = Self {
        size: DVec2::new(700.0, 1200.0),
        ground: 60.0,
        sites: [110.0, 350.0, 590.0],
        pace: 1.65,
        heaviness: 3.0,
        reload: 0.42,
    };

    pub const fn x(&self, share: Share) -> f64 {
        share.0 * self.size.x
    }

    pub const fn y(&self, share: Share) -> f64 {
        share.0 * self.size.y
    }

    pub fn centre(&self) -> DVec2 {
        self.size / 2.0
    }

    /// The centre of the bunker at a site.
    pub fn bunker(&self, site: usize) -> DVec2 {
        DVec2::new(self.sites[site], self.ground + BUNKER_HALF_SIZE.y)
    }

    /// From the nearest point of the field to `point`. It is zero for a point within it.
    pub fn overshoot(&self, point: DVec2) -> DVec2 {
        point - point.clamp(DVec2::ZERO, self.size)
    }

    pub fn contains(&self, point: DVec2) -> bool {
        self.overshoot(point) == DVec2::ZERO
    }

    /// Where a line from within the sky, through `point`, leaves it.
    pub fn edge_beyond(&self, from: DVec2, point: DVec2) -> DVec2 {
        let way = (point - from).normalize_or(DVec2::Y);
        let edges = DVec2::select(way.cmplt(DVec2::ZERO), DVec2::new(0.0, self.ground), self.size);
        from + way * ((edges - from) / way).abs().min_element()
    }

    /// The nearest point that is in the field and above the ground.
    pub fn clamp_to_sky(&self, point: DVec2) -> DVec2 {
        point.clamp(DVec2::new(0.0, self.ground), self.size)
    }
}
