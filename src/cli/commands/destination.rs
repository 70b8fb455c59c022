//! Where a command's outputs go. None replaces a file of another kind, or leaves one half written.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Path, PathBuf},
};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::failure::Failure;
use crate::eater::{
    analysis::recorder::Measure,
    files::{has_columns, means, scene::is_bare_scene, states},
};

/// What an output holds.
#[derive(Clone, Copy)]
pub(super) enum Contents {
    Scene,
    States,
    History,
    Masses,
    Svg,
}

impl Contents {
    /// Whether a file that starts with these bytes is of this kind.
    fn are_in(self, start: &[u8]) -> bool {
        match self {
            Self::Scene => is_bare_scene(start),
            Self::States => has_columns(start, &states::COLUMNS),
            Self::History => {
                has_columns(start, &Vec::from_iter(Measure::LEADING.iter().map(|it| it.column())))
            }
            Self::Masses => has_columns(start, &means::MASS_COLUMNS),
            Self::Svg => start.windows(4).any(|word| word == b"<svg"),
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Scene => "a scene with nothing else in it",
            Self::States => "a states file",
            Self::History => "a file of means over time",
            Self::Masses => "a distribution of masses",
            Self::Svg => "an .svg file",
        }
    }
}

pub(super) enum Destination {
    StandardOutput,
    /// A pipe or a device, which is written as it is.
    Stream(PathBuf),
    File(PathBuf),
}

pub(super) fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Destination {
    /// Checks, before any work is done, that the outputs asked for differ, and may and can be written.
    /// `out` is the games file, which none of them may be. Nor may any be one of the `inputs`.
    pub fn check_all<const N: usize>(
        outputs: [(&str, &Option<PathBuf>, Contents); N],
        out: Option<&Path>,
        inputs: &[PathBuf],
    ) -> Result<[Option<Self>; N], Failure> {
        let paths = outputs.map(|(flag, path, _)| (flag, path.as_deref()));
        let paths = [&[("--out", out)], &paths[..]].concat();
        check_distinct(&paths)?;
        check_not_in_use(&paths, inputs)?;
        let mut checked = [const { None }; N];
        for (checked, (flag, path, contents)) in checked.iter_mut().zip(outputs) {
            *checked = path.as_ref().map(|path| Self::check(flag, path, contents)).transpose()?;
        }
        Ok(checked)
    }

    pub fn is_standard_output(&self) -> bool {
        matches!(self, Self::StandardOutput)
    }

    fn check(flag: &str, path: &Path, contents: Contents) -> Result<Self, Failure> {
        if is_standard_output(path) {
            return Ok(Self::StandardOutput);
        }
        let refuse =
            |why: &str| Err(Failure::bad_input(format_args!("{flag} {}: {why}", path.display())));
        let is_svg_name =
            path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
        let mut start = Vec::new();
        match path.metadata() {
            Ok(found) if found.is_dir() => return refuse("it is a folder"),
            Ok(found) if !found.is_file() => return Ok(Self::Stream(path.to_owned())),
            Ok(_) => {
                // Opened for writing too, to detect a read-only file, which the later rename would replace regardless.
                let file = File::options().read(true).write(true).open(path);
                file.and_then(|file| file.take(1 << 16).read_to_end(&mut start))
                    .map_err(Failure::writing(path))?;
            }
            Err(_) => {}
        }
        if !start.is_empty()
            && !(contents.are_in(&start) && (is_svg_name || !matches!(contents, Contents::Svg)))
        {
            return refuse(&format!("it exists, and is not {}; it is unchanged", contents.name()));
        }
        if matches!(contents, Contents::Svg) && !is_svg_name {
            return refuse("the picture is SVG, so its name must end in .svg");
        }
        // For a symbolic link, the target is replaced and not the link.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        draft_beside(&target).map_err(Failure::writing(path))?;
        Ok(Self::File(target))
    }

    /// A file is replaced only once `write` has succeeded, and all of it is on the disk.
    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let buffered = |out: &mut dyn Write| {
            let mut out = io::BufWriter::new(out);
            write(&mut out).and_then(|()| Ok(out.flush()?))
        };
        let (path, written) = match self {
            Self::StandardOutput => return buffered(&mut io::stdout().lock()),
            Self::Stream(path) => (
                path,
                File::create(path).map_err(Failure::from).and_then(|mut file| buffered(&mut file)),
            ),
            Self::File(path) => {
                let replace = || {
                    // Written to an unnamed file first, which leaves nothing behind however the program is stopped.
                    let mut unnamed = tempfile::tempfile_in(folder_of(path))?;
                    buffered(&mut unnamed)?;
                    unnamed.rewind()?;
                    let mut draft = draft_beside(path)?;
                    io::copy(&mut unnamed, draft.as_file_mut())?;
                    if let Ok(old) = path.metadata() {
                        fs::set_permissions(&draft, old.permissions())?;
                    }
                    draft.as_file().sync_all()?;
                    Ok(draft.persist(path).map(drop).map_err(|failed| failed.error)?)
                };
                (path, replace())
            }
        };
        written.map_err(|failure| match failure {
            Failure::Output(error) => Failure::writing(path)(error),
            other => other,
        })
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // `File::create_new` gives the usual permissions, where `tempfile`'s default is owner-only.
    tempfile::Builder::new().make_in(folder_of(path), |draft| File::create_new(draft))
}

/// Refuses two outputs that name one file, which need not exist yet.
fn check_distinct(outputs: &[(&str, Option<&Path>)]) -> Result<(), Failure> {
    let resolve = |path: &Path| {
        let in_real_folder = || {
            Some(
                std::path::absolute(path)
                    .ok()?
                    .parent()?
                    .canonicalize()
                    .ok()?
                    .join(path.file_name()?),
            )
        };
        path.canonicalize().ok().or_else(in_real_folder).unwrap_or_else(|| path.to_owned())
    };
    let given: Vec<_> =
        outputs.iter().filter_map(|&(flag, path)| Some((flag, resolve(path?)))).collect();
    for (place, (flag, path)) in given.iter().enumerate() {
        if let Some((other, _)) = given[..place].iter().find(|(_, other)| other == path) {
            return Err(Failure::bad_input(format_args!("{other} and {flag} name the same file")));
        }
    }
    Ok(())
}

/// Refuses to write in a file that the command reads, or that the shell has sent other output to.
fn check_not_in_use(outputs: &[(&str, Option<&Path>)], inputs: &[PathBuf]) -> Result<(), Failure> {
    // A terminal or a pipe can well be shared, and opening a pipe would wait for its other end.
    let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|found| found.is_file());
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let inputs = inputs.iter().filter_map(|path| {
        let handle = if path.as_os_str() == "-" { Handle::stdin().ok() } else { open(path) };
        Some((format!("the input {}", path.display()), handle.filter(is_file)?))
    });
    let outputs = outputs.iter().filter_map(|&(flag, path)| {
        let path = path.filter(|path| !is_standard_output(path))?;
        Some((format!("{flag} {}", path.display()), open(path)?))
    });
    let streams = [("standard output", Handle::stdout()), ("standard error", Handle::stderr())];
    let streams = streams
        .into_iter()
        .filter_map(|(name, handle)| Some((name.to_owned(), handle.ok().filter(is_file)?)));
    let (outputs, streams): (Vec<_>, Vec<_>) = (outputs.collect(), streams.collect());
    let check = |(name, handle): &(String, Handle), others: &[(String, Handle)]| match others
        .iter()
        .find(|(_, other)| other == handle)
    {
        Some((other, _)) => Err(Failure::bad_input(format_args!(
            "{other} and {name} are the same file; choose another for one of them"
        ))),
        None => Ok(()),
    };
    for input in inputs {
        check(&input, &outputs).and(check(&input, &streams))?;
    }
    outputs.iter().try_for_each(|output| check(output, &streams))
}
