//! The plain boulder: a pitted rock.

use crate::gui::{
    arcade::art::{
        stone::{Outlines, rock},
        style::{Style, Turning},
    },
    kit::{
        drawing::sketch::{Sketch, circle, polar},
        palette::{self, hex},
    },
};

pub const PLAIN: Style = Style::stone(palette::EMBER, Turning::Spins(1.0), plain);

fn plain(sketch: &mut Sketch, outlines: &mut Outlines) {
    rock(sketch, &outlines.next(11, &[1.03], 0.14), hex(0xF3D9BE), hex(0x87596B));
    for (place, radius) in
        [(polar(34.0, 0.1), 19.0), (polar(40.0, 0.42), 12.0), (polar(38.0, 0.72), 9.0)]
    {
        sketch.fill(&circle(place, radius), hex(0x946A73));
    }
}
