//! Plays a piece of music, adding parts as the intensity rises. A new cue takes effect at the next bar.

use super::{
    notes::note,
    score::{BARS_A_SECTION, Key, Piece, Section, hertz, note_at},
    synth::{Limiter, Mixer, Note, SAMPLE_RATE, Wave},
};

/// This plus `EFFECTS_CEILING` is under 1, so music and effects together never clip.
const CEILING: f32 = 0.28;
const ECHO_SECONDS: f32 = 0.31;
const ECHO_FEEDBACK: f32 = 0.28;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Intensity {
    /// Chords, bass and tune.
    Calm,
    /// And drums.
    Steady,
    /// Adds a fast arpeggio.
    Danger,
    /// And brass, toms and a driving bass.
    Boss,
}

#[derive(Clone, Copy)]
pub struct Cue {
    pub piece: &'static Piece,
    pub intensity: Intensity,
}

/// How the melody is arranged in one pass through a section.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// An arpeggio replaces the melody.
    Opening,
    Verse,
    Chorus,
    /// With a second voice a third below.
    Duet,
    /// The chorus, on bells and without the snare.
    Interlude,
}

const FORM: [Pass; 5] = [Pass::Opening, Pass::Verse, Pass::Chorus, Pass::Duet, Pass::Interlude];
pub const BARS_A_PIECE: usize = FORM.len() * BARS_A_SECTION;

pub struct Band {
    /// What is wanted. None is silence.
    pub cue: Option<Cue>,
    playing: Option<Cue>,
    /// Counted from the start of the piece.
    sixteenth: usize,
    samples_to_go: usize,
    mixer: Mixer,
    echo: Vec<f32>,
    echo_place: usize,
    limiter: Limiter,
}

impl Default for Band {
    fn default() -> Self {
        let echo = vec![0.0; (ECHO_SECONDS * SAMPLE_RATE.get() as f32) as usize];
        let (cue, playing, sixteenth, samples_to_go, mixer, echo_place) = Default::default();
        Self {
            cue,
            playing,
            sixteenth,
            samples_to_go,
            mixer,
            echo,
            echo_place,
            limiter: Limiter::under(CEILING),
        }
    }
}

impl Piece {
    pub fn samples_a_sixteenth(&self) -> usize {
        (SAMPLE_RATE.get() as f32 * 15.0 / self.tempo) as usize
    }
}

impl Band {
    pub fn next_sample(&mut self) -> f32 {
        if self.samples_to_go == 0 {
            self.step();
        }
        self.samples_to_go -= 1;
        self.echo_place = (self.echo_place + 1) % self.echo.len();
        let heard = self.mixer.next_sample() + ECHO_FEEDBACK * self.echo[self.echo_place];
        // Flushes the echo's tail to zero before it decays into denormals, which are very slow.
        self.echo[self.echo_place] = if heard.abs() < 1e-6 { 0.0 } else { heard };
        self.limiter.limit(heard)
    }

    fn step(&mut self) {
        if self.sixteenth.is_multiple_of(16) {
            if self.cue.map(|cue| cue.piece.name) != self.playing.map(|cue| cue.piece.name) {
                self.sixteenth = 0;
            }
            self.playing = self.cue;
        }
        self.samples_to_go = self.playing.map_or(256, |cue| cue.piece.samples_a_sixteenth());
        if let Some(cue) = self.playing {
            self.mixer.play(Moment::of(cue, self.sixteenth).notes());
            self.sixteenth = (self.sixteenth + 1) % (16 * BARS_A_PIECE);
        }
    }
}

/// One sixteenth of a piece.
struct Moment {
    cue: Cue,
    pass: Pass,
    section: &'static Section,
    bar: usize,
    place: usize,
}

impl Moment {
    fn of(cue: Cue, sixteenth: usize) -> Self {
        let pass = FORM[sixteenth / 16 / BARS_A_SECTION];
        let section = if matches!(pass, Pass::Chorus | Pass::Interlude) {
            &cue.piece.chorus
        } else {
            &cue.piece.verse
        };
        Self { cue, pass, section, bar: sixteenth / 16 % BARS_A_SECTION, place: sixteenth % 16 }
    }

    fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        self.chords(&mut notes);
        self.bass(&mut notes);
        self.tune(&mut notes);
        if self.cue.intensity >= Intensity::Steady {
            self.drums(&mut notes);
        }
        notes
    }

    fn tone(&self, wave: Wave, key: Key, sixteenths: f32, gain: f32) -> Note {
        note(wave, hertz(key), hertz(key), sixteenths * 15.0 / self.cue.piece.tempo, gain)
    }

    fn is_on(&self, pattern: u16) -> bool {
        pattern << self.place >= 1 << 15
    }

    /// The bar's chord, kept within the octave from G below middle C so that it moves by small steps.
    fn chord(&self) -> [Key; 3] {
        let mut keys =
            [0, 2, 4].map(|third| (self.section[self.bar].0 + third + 3).rem_euclid(7) - 3);
        keys.sort_unstable();
        keys
    }

    fn chords(&self, notes: &mut Vec<Note>) {
        let chord = self.chord();
        for key in chord.into_iter().filter(|_| self.place == 0) {
            let pad = self.tone(Wave::Pad, key, 20.0, 0.013);
            // Two slightly detuned voices beat slowly against each other.
            notes.extend([0.998, 1.002].map(|detune| Note {
                from: pad.from * detune,
                to: pad.to * detune,
                ..pad
            }));
        }
        let broken =
            |step: usize| chord[[0, 1, 2, 0, 2, 1][step % 6]] + if step % 6 == 3 { 14 } else { 7 };
        if self.cue.intensity >= Intensity::Danger {
            notes.push(self.tone(Wave::Pluck, broken(self.place), 1.6, 0.028));
        } else if self.pass == Pass::Opening && self.place.is_multiple_of(2) {
            notes.push(self.tone(Wave::Bell, broken(self.place / 2), 5.0, 0.04));
        }
        if self.cue.intensity == Intensity::Boss && self.is_on(0b1001_0010_0000_0000) {
            notes.extend(chord.map(|key| self.tone(Wave::Brass, key, 1.6, 0.022)));
        }
    }

    fn bass(&self, notes: &mut Vec<Note>) {
        // The root is in the octave above E2 (82 Hz), which small speakers can just reproduce.
        let root = (self.section[self.bar].0 - 2).rem_euclid(7) - 12;
        let written = note_at(&self.cue.piece.bass, self.place / 2);
        let driving = (self.cue.intensity == Intensity::Boss).then_some((0, 1));
        if let Some((key, eighths)) = written.or(driving).filter(|_| self.place.is_multiple_of(2)) {
            notes.push(self.tone(Wave::Pluck, root + key, 2.0 * eighths as f32 + 1.0, 0.075));
        }
    }

    fn tune(&self, notes: &mut Vec<Note>) {
        let Some((key, eighths)) = note_at(&self.section[self.bar].1, self.place / 2)
            .filter(|_| self.place.is_multiple_of(2))
        else {
            return;
        };
        let play = |wave, key, gain: f32| match wave {
            Wave::Flute | Wave::Brass => self.tone(wave, key, 2.0 * eighths as f32, gain),
            _ => self.tone(wave, key, 2.0 * eighths as f32 + 5.0, 1.6 * gain),
        };
        let lead = self.cue.piece.lead;
        match self.pass {
            Pass::Opening => {}
            Pass::Verse | Pass::Chorus => notes.push(play(lead, key, 0.048)),
            Pass::Duet => {
                // The nearest note of the chord that is at least a third below.
                let is_in_chord =
                    |below: &Key| self.chord().iter().any(|key| (key - below) % 7 == 0);
                let below = (key - 4..=key - 2).rfind(is_in_chord).unwrap_or(key - 7);
                notes.extend([play(lead, key, 0.044), play(Wave::Flute, below, 0.026)]);
            }
            Pass::Interlude => notes.push(play(Wave::Bell, key, 0.04)),
        }
    }

    fn drums(&self, notes: &mut Vec<Note>) {
        let Cue { piece, intensity } = self.cue;
        let is_last_bar = self.bar == BARS_A_SECTION - 1;
        if self.is_on(piece.kick) {
            notes.push(note(Wave::Sine, 130.0, 40.0, 0.2, 0.11));
        }
        if self.is_on(piece.snare) && self.pass != Pass::Interlude
            || is_last_bar && self.is_on(0b1011)
        {
            notes.extend([
                note(Wave::Noise, 4200.0, 1500.0, 0.15, 0.06),
                note(Wave::Sine, 220.0, 165.0, 0.09, 0.035),
            ]);
        }
        if self.is_on(if intensity >= Intensity::Danger { 0xFFFF } else { 0x2222 }) {
            notes.push(note(
                Wave::Hiss,
                3000.0,
                3000.0,
                0.05,
                if self.place % 4 == 2 { 0.022 } else { 0.011 },
            ));
        }
        if intensity == Intensity::Boss && self.is_on(0b0000_0000_0010_0110) {
            notes.push(note(Wave::Sine, 340.0 - 14.0 * self.place as f32, 70.0, 0.2, 0.07));
        }
    }
}
