//! The music: the title's theme, and a piece for each sky. A bar is its chord and eight eighths of tune.

use crate::gui::services::audio::{
    score::{
        Eighth::{self, Play},
        Key, Piece,
    },
    synth::Wave,
};

/// The note before is held on, and nothing sounds.
const __: Eighth = Eighth::Hold;
const OO: Eighth = Eighth::Rest;

const C: Key = 0;
const D: Key = 1;
const E: Key = 2;
const F: Key = 3;
const G: Key = 4;
const A: Key = 5;

const D4: Eighth = Play(1);
const E4: Eighth = Play(2);
const F4: Eighth = Play(3);
const G4: Eighth = Play(4);
const A4: Eighth = Play(5);
const B4: Eighth = Play(6);
const C5: Eighth = Play(7);
const D5: Eighth = Play(8);
const E5: Eighth = Play(9);
const F5: Eighth = Play(10);
const G5: Eighth = Play(11);
const A5: Eighth = Play(12);
const B5: Eighth = Play(13);
const C6: Eighth = Play(14);

/// In C major.
pub static TITLE: Piece = Piece {
    name: "title",
    tempo: 112.0,
    lead: Wave::Flute,
    bass: [Play(0), __, __, Play(4), Play(0), __, Play(7), Play(4)],
    kick: 0b1000_0010_1000_0000,
    snare: 0b0000_1000_0000_1000,
    verse: [
        (C, [G4, __, C5, __, E5, __, D5, C5]),
        (G, [D5, __, __, B4, G4, __, OO, OO]),
        (A, [A4, __, C5, __, E5, __, D5, C5]),
        (F, [A4, __, __, C5, F4, __, OO, OO]),
        (C, [G4, __, C5, __, E5, __, G5, __]),
        (G, [G5, __, F5, E5, D5, __, B4, __]),
        (F, [C5, __, A4, __, F4, __, A4, C5]),
        (G, [D5, __, __, __, __, __, OO, OO]),
    ],
    chorus: [
        (F, [F5, __, __, E5, F5, __, A5, __]),
        (G, [G5, __, __, D5, B4, __, D5, __]),
        (E, [E5, __, __, D5, E5, __, G5, __]),
        (A, [E5, __, C5, __, A4, __, OO, OO]),
        (F, [A4, C5, F5, __, E5, __, C5, __]),
        (G, [B4, D5, G5, __, F5, __, D5, __]),
        (C, [E5, __, __, D5, C5, __, G4, __]),
        (C, [C5, __, __, __, __, __, OO, OO]),
    ],
};

/// In A minor, at a walk.
pub static DUSK: Piece = Piece {
    name: "dusk",
    tempo: 104.0,
    lead: Wave::Pluck,
    bass: [Play(0), __, __, Play(0), Play(4), __, Play(0), __],
    kick: 0b1000_0000_1010_0000,
    snare: 0b0000_1000_0000_1000,
    verse: [
        (A, [E5, __, __, D5, C5, __, A4, __]),
        (F, [C5, __, __, __, A4, __, F4, G4]),
        (C, [E4, __, G4, __, C5, __, E5, __]),
        (G, [D5, __, __, __, __, __, OO, OO]),
        (A, [E5, __, __, D5, C5, __, A4, __]),
        (F, [A5, __, __, G5, F5, __, C5, __]),
        (G, [D5, __, B4, __, G4, __, B4, __]),
        (A, [A4, __, __, __, __, __, OO, OO]),
    ],
    chorus: [
        (D, [D5, E5, F5, __, A5, __, F5, __]),
        (A, [E5, __, __, C5, A4, __, OO, OO]),
        (F, [C5, D5, F5, __, A5, __, G5, F5]),
        (C, [G5, __, __, __, E5, __, OO, OO]),
        (D, [F5, __, E5, D5, A4, __, D5, __]),
        (A, [E5, __, D5, C5, A4, __, C5, __]),
        (E, [B4, __, __, G4, E4, __, G4, B4]),
        (A, [A4, __, __, __, __, __, OO, OO]),
    ],
};

/// In the Lydian mode on F, slow and wide.
pub static AURORA: Piece = Piece {
    name: "aurora",
    tempo: 92.0,
    lead: Wave::Bell,
    bass: [Play(0), __, __, __, __, __, Play(4), __],
    kick: 0b1000_0000_0010_0000,
    snare: 0b0000_0000_1000_0000,
    verse: [
        (F, [A5, __, __, __, C5, __, F5, __]),
        (G, [B5, __, __, __, G5, __, D5, __]),
        (F, [A5, __, __, G5, F5, __, E5, __]),
        (F, [C5, __, __, __, __, __, OO, OO]),
        (F, [A4, __, C5, __, F5, __, A5, __]),
        (G, [B5, __, __, A5, G5, __, D5, __]),
        (E, [E5, __, G5, __, B4, __, D5, __]),
        (F, [F5, __, __, __, __, __, OO, OO]),
    ],
    chorus: [
        (A, [C6, __, B5, __, A5, __, E5, __]),
        (G, [D5, __, __, G5, B5, __, OO, OO]),
        (F, [C6, __, A5, __, F5, __, E5, F5]),
        (C, [G5, __, __, __, E5, __, OO, OO]),
        (D, [F5, __, A5, __, D5, __, F5, __]),
        (G, [G5, __, B5, __, D5, __, B4, __]),
        (F, [C5, __, __, B4, A4, __, G4, __]),
        (F, [F4, __, __, __, __, __, OO, OO]),
    ],
};

/// In the Phrygian mode on E, driving.
pub static VOLCANO: Piece = Piece {
    name: "volcano",
    tempo: 132.0,
    lead: Wave::Brass,
    bass: [Play(0), Play(0), OO, Play(0), Play(7), OO, Play(0), Play(4)],
    kick: 0b1001_0010_1000_1000,
    snare: 0b0000_1000_0000_1000,
    verse: [
        (E, [E4, __, OO, E4, G4, __, F4, E4]),
        (F, [F4, __, __, A4, C5, __, A4, __]),
        (E, [B4, __, OO, B4, G4, __, F4, G4]),
        (E, [E4, __, __, __, OO, OO, OO, OO]),
        (E, [E4, __, OO, E4, G4, __, A4, B4]),
        (F, [C5, __, __, A4, F4, __, A4, __]),
        (D, [D5, __, A4, __, F4, __, G4, F4]),
        (E, [E4, __, __, __, __, __, OO, OO]),
    ],
    chorus: [
        (A, [E5, __, __, __, C5, __, A4, C5]),
        (G, [D5, __, __, __, B4, __, G4, B4]),
        (F, [C5, __, F5, __, E5, C5, A4, __]),
        (E, [B4, __, __, __, __, __, OO, OO]),
        (A, [A4, C5, E5, __, A5, __, E5, __]),
        (G, [G5, __, D5, __, B4, __, D5, __]),
        (F, [F5, __, E5, D5, C5, __, F5, __]),
        (E, [E5, __, __, __, __, __, OO, OO]),
    ],
};

/// In the Dorian mode on D, like a march.
pub static ECLIPSE: Piece = Piece {
    name: "eclipse",
    tempo: 120.0,
    lead: Wave::Flute,
    bass: [Play(0), __, Play(0), __, Play(0), Play(7), OO, Play(4)],
    kick: 0b1000_1000_1000_1000,
    snare: 0b0000_1000_0000_1001,
    verse: [
        (D, [D4, __, __, __, A4, __, __, G4]),
        (D, [F4, __, E4, __, D4, __, OO, OO]),
        (G, [G4, __, __, __, B4, __, D5, __]),
        (D, [A4, __, __, __, __, __, OO, OO]),
        (F, [A4, __, __, __, C5, __, F5, __]),
        (C, [E5, __, D5, __, C5, __, G4, __]),
        (A, [A4, __, C5, B4, A4, __, E4, __]),
        (D, [D4, __, __, __, __, __, OO, OO]),
    ],
    chorus: [
        (D, [D5, __, __, E5, F5, __, A5, __]),
        (C, [G5, __, __, F5, E5, __, C5, __]),
        (G, [D5, __, __, B4, G4, __, B4, __]),
        (D, [A4, __, __, __, OO, OO, A4, C5]),
        (F, [F5, __, __, G5, A5, __, F5, __]),
        (G, [G5, __, __, A5, B5, __, G5, __]),
        (A, [A5, __, E5, __, C5, __, E5, __]),
        (D, [D5, __, __, __, __, __, OO, OO]),
    ],
};
