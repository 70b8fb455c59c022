//! Renders each piece of the music to a WAV file.
//!
//! `scripts/bench music FOLDER`

use std::{error::Error, fs, path::PathBuf};

use boulder_bop::gui::{Recording, recordings};
use clap::Parser;
use hound::{SampleFormat, WavSpec, WavWriter};

#[derive(Parser)]
struct Options {
    /// Where the files go
    folder: PathBuf,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Options { folder } = Options::parse();
    fs::create_dir_all(&folder)?;
    for Recording { name, sample_rate, samples, .. } in recordings() {
        let path = folder.join(name).with_extension("wav");
        let spec = WavSpec {
            channels: 1,
            sample_rate,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let mut file = WavWriter::create(&path, spec)?;
        samples
            .iter()
            .try_for_each(|sample| file.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        file.finalize()?;
        println!("{}", path.display());
    }
    Ok(())
}
