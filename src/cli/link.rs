//! Reads a page's address as a command line: `?mode=eater&dots=300` is `eater --dots=300`.

use clap::Parser;

use super::args::{Args, Command, View};

/// The view that `query` asks for, or one line that says what is wrong with it.
pub(crate) fn view_from_link(query: &str) -> Result<View, String> {
    let mut mode = None;
    let mut flags = Vec::new();
    for (name, value) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        match &*name {
            "mode" => mode = Some(value),
            name if is_added_in_transit(name) => {}
            name => flags.push(format!("--{}={value}", name.replace('_', "-"))),
        }
    }
    let mode = match mode.as_deref() {
        None if flags.is_empty() => return Ok(View::Title),
        None => "eater",
        Some(mode @ ("play" | "eater")) => mode,
        Some(other) => return Err(format!("mode must be play or eater, not {other:?}")),
    };
    let words = ["boulder-bop", mode].map(String::from).into_iter().chain(flags);
    match Args::try_parse_from(words) {
        Ok(Args { command: Some(Command::Window(command)) }) => {
            command.view().map_err(|error| error.to_string())
        }
        Ok(_) => Ok(View::Title),
        Err(error) => Err(error
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ")
            .to_owned()),
    }
}

/// Sites tag the links that pass through them, and hosts add a version to defeat caches.
fn is_added_in_transit(name: &str) -> bool {
    name.starts_with("utm_")
        || name.ends_with("clid")
        || ["v", "ref", "igshid", "si"].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_takes_the_command_lines_options() {
        let Ok(View::Eater(setup)) =
            view_from_link("?mode=eater&dots=300&giant_mass=9&seed=7&utm_source=x")
        else {
            panic!("the link is for the simulation");
        };
        assert_eq!((setup.rules.dots, setup.rules.giant_mass, setup.seed), (300, 9.0, 7));
        assert_eq!(view_from_link("?mode=play&seed=3"), Ok(View::Play { seed: Some(3) }));
        assert_eq!(view_from_link("?fbclid=1"), Ok(View::Title));
    }

    #[test]
    fn a_bad_link_names_its_cause() {
        for (query, cause) in
            [("?speed=0", "--speed"), ("?mode=simulate", "play or eater"), ("?dost=3", "--dost")]
        {
            let error = view_from_link(query).unwrap_err();
            assert!(error.contains(cause), "{query}: {error}");
        }
    }
}
