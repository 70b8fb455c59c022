//! The numbers of a body that can be typed.

use bevy::math::DVec2;

use crate::eater::{Body, Error, numbers};

/// A number of the selected body's.
#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    Mass,
    X,
    Y,
    Direction,
    Pace,
}

impl Property {
    pub fn label(self) -> &'static str {
        match self {
            Self::Mass => "mass",
            Self::X => "x",
            Self::Y => "y",
            Self::Direction => "direction",
            Self::Pace => "pace",
        }
    }

    pub fn get(self, body: &Body) -> f64 {
        match self {
            Self::Mass => body.mass,
            Self::X => body.position.x,
            Self::Y => body.position.y,
            Self::Direction => {
                as_typed(body.velocity.to_angle().to_degrees().rem_euclid(360.0)) % 360.0
            }
            Self::Pace => as_typed(body.velocity.length()),
        }
    }

    pub fn parse(self, text: &str) -> Result<f64, Error> {
        let number = numbers::typed(text).map_err(|error| error.within(self.label()))?;
        let refusal = match self {
            Self::Pace if number < 0.0 => {
                Some("cannot be negative; to turn the body round, set its direction")
            }
            Self::Direction if !(0.0..360.0).contains(&number) => {
                Some("must be from 0 to under 360")
            }
            Self::Pace | Self::Direction if as_typed(number) != number => {
                Some("has at most 6 decimals")
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Err(Error::invalid(format_args!("{}: {text} {refusal}", self.label())));
        }
        Ok(number)
    }

    pub fn set(self, body: &mut Body, number: f64) {
        // A body at rest has no direction, so one that is given a direction sets out at the dots' pace.
        let pace = |velocity: DVec2| if velocity == DVec2::ZERO { 85.0 } else { velocity.length() };
        // Rounding errors in a sine would lengthen a link.
        let rounded = |velocity: DVec2| (velocity * 1e12).round() / 1e12 + 0.0;
        match self {
            Self::Mass => body.mass = number,
            Self::X => body.position.x = number,
            Self::Y => body.position.y = number,
            Self::Direction => {
                body.velocity =
                    rounded(DVec2::from_angle(number.to_radians()) * pace(body.velocity))
            }
            Self::Pace => body.velocity = rounded(body.velocity.normalize_or(DVec2::X) * number),
        }
    }
}

/// Rounds a speed or direction derived from a velocity. A typed value, with at most six decimals, is
/// recovered exactly; any other is rounded to a tenth.
fn as_typed(number: f64) -> f64 {
    let rounded =
        |decimals: i32| (number * 10_f64.powi(decimals)).round() / 10_f64.powi(decimals) + 0.0;
    if (rounded(6) - number).abs() < 1e-9 { rounded(6) } else { rounded(1) }
}
