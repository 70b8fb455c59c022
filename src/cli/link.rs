//! Reads a page's address as a command line: `?mode=eater&dots=300` is `eater --dots=300`.

use std::error::Error as _;

use clap::{
    CommandFactory, Parser,
    error::{ContextKind, ErrorKind},
};

use super::args::{Args, Command, View};

const MODE: &str = "mode";
const MODES: [&str; 2] = ["eater", "play"];

/// A parameter's name, spelt as a flag is, and its value.
type Parameter = (String, String);

/// The view that `query` asks for, or one line that says what is wrong with it.
///
/// Sites add tags of their own to the links that pass through them, so a parameter that is not ours is
/// passed over, unless it is plainly a misspelling of one.
pub(crate) fn view_from_link(query: &str) -> Result<View, String> {
    let parameters = parameters_of(query);
    let mode = mode_of(&parameters)?;
    let flags = flags_of(mode.unwrap_or("eater"));
    let (ours, others): (Vec<_>, Vec<_>) = parameters
        .iter()
        .cloned()
        .partition(|(name, _)| flags.iter().any(|flag| flag.name == *name));
    for other in others.iter().filter(|(name, _)| name != MODE) {
        let mut modes = MODES.into_iter().filter(|it| mode.is_none_or(|mode| mode == *it));
        if let Some(meant) = modes.find_map(|mode| meant_by(other, mode, &parameters)) {
            return Err(format!("it has {:?}, which may be meant as {meant:?}", other.0));
        }
    }
    match mode {
        None if ours.is_empty() => Ok(View::Title),
        _ => parse(mode.unwrap_or("eater"), &ours),
    }
}

/// A query's parameters, as they were before a site or a sentence added to the link.
fn parameters_of(query: &str) -> Vec<Parameter> {
    let flags = MODES.map(flags_of);
    let is_ours = |name: &str| name == MODE || flags.iter().flatten().any(|flag| flag.name == name);
    let mut parameters = Vec::new();
    // Some sites leave an `&` escaped for HTML, or add their tag after a second `?`.
    for part in query.replace("&amp;", "&").split('&') {
        for (name, value) in part.split('?').filter_map(parameter) {
            let is_tag = !is_ours(&name);
            parameters.push((name, value));
            // A `?` in a tag is part of its value.
            if is_tag {
                break;
            }
        }
    }
    parameters
}

/// Reads `name=value`, less any punctuation that followed the link in a sentence.
fn parameter(text: &str) -> Option<Parameter> {
    let text = text.trim_end_matches(['.', ',', ':', '!', ')', ']', '}', '/', '\\']);
    let text = text.trim_end_matches("%3E").trim_end_matches('.');
    let (name, value) = form_urlencoded::parse(text.as_bytes()).next()?;
    let trimmed =
        |text: &str| text.trim_end_matches(|sign: char| !sign.is_alphanumeric()).to_owned();
    let name = trimmed(&name).to_lowercase().replace('_', "-");
    // Only a team's name can end in a sign of its own, which is then escaped.
    let value = if name == "bodies" { value.into_owned() } else { trimmed(&value) };
    Some((name, value))
}

/// The parameter of `mode` that this one misspells: one with a similar name that is absent and accepts the value.
fn meant_by((name, value): &Parameter, mode: &str, all: &[Parameter]) -> Option<String> {
    let known: Vec<_> = flags_of(mode).into_iter().map(|flag| flag.name).collect();
    let takes_value = |meant: &String| {
        let mended = all.iter().filter(|(name, _)| known.contains(name)).cloned();
        let mended: Vec<_> = mended.chain([(meant.clone(), value.clone())]).collect();
        if meant == MODE { MODES.contains(&&**value) } else { parse(mode, &mended).is_ok() }
    };
    let is_absent = |meant: &String| all.iter().all(|(name, _)| name != meant);
    // A site's own `run=1` or `ring=2` is more likely than a slip for `rung`.
    let mut names = known.iter().filter(|name| *name != "rung").cloned().chain([MODE.to_owned()]);
    names.find(|meant| looks_like(name, meant) && is_absent(meant) && takes_value(meant))
}

/// The mode that a link names, or that its parameters imply.
fn mode_of(parameters: &[Parameter]) -> Result<Option<&'static str>, String> {
    let named = parameters.iter().rfind(|(name, _)| name == MODE).map(|(_, mode)| &**mode);
    let is_for_play = |(name, _): &Parameter| {
        ["difficulty", "field", "beat", "battery", "rung", "rule"].contains(&name.as_str())
    };
    match named {
        Some("play") => Ok(Some("play")),
        Some("eater") => Ok(Some("eater")),
        Some(other) => Err(format!("mode must be play or eater, not {other:?}")),
        None => Ok(parameters.iter().any(is_for_play).then_some("play")),
    }
}

struct Flag {
    name: String,
    takes_value: bool,
}

fn flags_of(mode: &str) -> Vec<Flag> {
    let command = Args::command();
    let arguments = command.find_subcommand(mode).into_iter().flat_map(|mode| mode.get_arguments());
    let flag = |argument: &clap::Arg| {
        Some(Flag {
            name: argument.get_long()?.to_owned(),
            takes_value: argument.get_action().takes_values(),
        })
    };
    arguments.filter_map(flag).collect()
}

/// Whether `name` is within one typo of `known`, or two if `known` is long.
fn looks_like(name: &str, known: &str) -> bool {
    let slips = if known.len() < 8 { 1 } else { 2 };
    name.chars().next() == known.chars().next()
        && name.len().abs_diff(known.len()) <= slips
        && strsim::osa_distance(name, known) <= slips
}

fn parse(mode: &str, parameters: &[Parameter]) -> Result<View, String> {
    let flags = flags_of(mode);
    let word = |(name, value): &Parameter| {
        if flags.iter().any(|flag| flag.name == *name && flag.takes_value) {
            return Some(format!("--{name}={value}"));
        }
        (!matches!(&**value, "0" | "false" | "no" | "off")).then(|| format!("--{name}"))
    };
    let words = ["boulder-bop", mode]
        .map(String::from)
        .into_iter()
        .chain(parameters.iter().filter_map(word));
    match Args::try_parse_from(words) {
        Ok(Args { command: Some(Command::Window(command)) }) => {
            command.view().map_err(|error| error.to_string())
        }
        Ok(_) => Ok(View::Title),
        Err(error) => Err(in_a_links_words(&error)),
    }
}

/// Rewords clap's error to name the link's parameters instead of flags.
fn in_a_links_words(error: &clap::Error) -> String {
    let flag = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    let name = flag.trim_start_matches('-').split([' ', '=']).next().unwrap_or_default();
    match (error.kind(), error.source()) {
        (ErrorKind::MissingRequiredArgument, _) => format!("it lacks {name:?}"),
        (_, Some(cause)) => format!("{name}: {cause}"),
        (kind, None) => format!("{name}: {kind}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bop::{
        Battery, Difficulty, FieldShape, Loadout, Rule,
        run::rival::{Edition, Rival},
    };
    use crate::eater::{Rules, Scene};

    #[test]
    fn a_link_takes_the_command_lines_options() {
        let Ok(View::Eater(setup, _)) =
            view_from_link("?mode=eater&dots=300&giant_mass=9&meal=momentum&seed=7&utm_source=x")
        else {
            panic!("the link is for the simulation");
        };
        assert_eq!((setup.rules.dots, setup.rules.giant_mass, setup.seed), (300, 9.0, 7));
        assert_eq!(setup.rules.meal, crate::eater::MealRule::Momentum);
        for (query, seed, difficulty) in [
            ("?mode=play", None, None),
            ("?mode=play&seed=1,000", Some(1000), Some(Difficulty::Normal)),
            ("?seed=3&difficulty=Hard", Some(3), Some(Difficulty::Hard)),
        ] {
            assert_eq!(
                view_from_link(query),
                Ok(View::Play {
                    seed,
                    difficulty,
                    field: FieldShape::Wide,
                    loadout: None,
                    locked: 0,
                    to_beat: None
                })
            );
        }
        let to_beat = Some(Rival { score: 12_500, speed: 50.into(), rules: Edition::PRESENT });
        let Ok(View::Play { to_beat: Some(earlier), .. }) = view_from_link("?seed=3&beat=9") else {
            panic!("no rival")
        };
        assert_eq!(earlier.rules, Edition(2));
        assert!(matches!(
            view_from_link("?mode=play&seed=3&locked=6"),
            Ok(View::Play { locked: 6, .. })
        ));
        assert_eq!(
            view_from_link("?seed=3&beat=12,500&beat_speed=50&beat_rules=4"),
            Ok(View::Play {
                seed: Some(3),
                difficulty: Some(Difficulty::Normal),
                field: FieldShape::Wide,
                loadout: None,
                locked: 0,
                to_beat
            })
        );
        let loadout =
            Some(Loadout { battery: Battery::Flak, rung: 3.into(), rule: Some(Rule::FreeFall) });
        assert_eq!(
            view_from_link("?battery=Flak&rung=3&rule=free-fall&field=tall"),
            Ok(View::Play {
                seed: None,
                difficulty: None,
                field: FieldShape::Tall,
                loadout,
                locked: 0,
                to_beat: None
            })
        );
        assert_eq!(view_from_link("?fbclid=1"), Ok(View::Title));
    }

    #[test]
    fn a_link_opens_whatever_a_site_has_added_to_it() {
        let tags =
            "igsh=a mc_cid=b _gl=1*c from=timeline feed=7 seeds=1 model=x help=1 arena=3 run=1 =";
        for tag in tags.split(' ') {
            for glue in ["&", "?", "&amp;"] {
                let link = format!("?mode=play&seed=7{glue}{tag}");
                assert_eq!(view_from_link(&link), view_from_link("?mode=play&seed=7"), "{link}");
            }
        }
        assert_eq!(view_from_link("?igsh=a&model=x&help=1"), Ok(View::Title));
        assert!(view_from_link("?bodies=-5,0,0,0,1&fit_scene=1").is_ok());
        assert!(view_from_link("?bodies=-5,0,0,0,1&fit_scene=0").is_err());
    }

    #[test]
    fn a_tags_value_changes_nothing() {
        let plain = view_from_link("?mode=play&seed=7");
        for tag in ["utm_campaign=what?seed=1", "ref=/a?mode=eater?dots=3", "q=?sed=1", "q?rung=2"]
        {
            for glue in ["&", "?"] {
                assert_eq!(
                    view_from_link(&format!("?mode=play&seed=7{glue}{tag}")),
                    plain,
                    "{tag}"
                );
            }
            assert_eq!(view_from_link(&format!("?{tag}&mode=play&seed=7")), plain, "{tag}");
        }
        assert_eq!(view_from_link("?mode=play?seed=7"), plain);
    }

    #[test]
    fn a_link_opens_with_a_sentences_punctuation_after_it() {
        for link in [
            "?seed=7&mode=play",
            "?seed=7&beat=900&beat-rules=2",
            "?seed=7&difficulty=hard",
            "?seed=7&absorb=0.5",
            "?seed=7&bodies=-5,0,0,0,1&fit-scene",
            "?seed=7&bodies=5,5,0,0,1,white",
        ] {
            let plain = view_from_link(link).unwrap();
            for end in [".", ")", "]", "/", ").", "...", ",", "!", "?", "%3E", ".&fbclid=1"] {
                assert_eq!(
                    view_from_link(&format!("{link}{end}")).as_ref(),
                    Ok(&plain),
                    "{link}{end}"
                );
            }
        }
        for end in ["%22", "%29", "%E2%80%9D.", "%E3%80%82", ";", "**"] {
            assert_eq!(
                view_from_link(&format!("?seed=7{end}")),
                view_from_link("?seed=7"),
                "{end}"
            );
        }
    }

    #[test]
    fn a_team_keeps_its_own_punctuation_at_a_links_end() {
        for team in ["Inc.", "Reds (B)", "why?", "a/"] {
            let file = format!("x,y,vx,vy,mass,team\n5,5,0,0,1,{team}\n");
            let scene = Scene::from_csv(file.as_bytes(), &Rules::default()).unwrap();
            let line: String =
                form_urlencoded::byte_serialize(scene.to_line().as_bytes()).collect();
            let Ok(View::Eater(setup, _)) = view_from_link(&format!("?bodies={line}.")) else {
                panic!("the link is for the simulation");
            };
            assert_eq!(setup.scene.unwrap().scene.bodies()[0].team.name(), team);
        }
    }

    #[test]
    fn a_bad_link_names_its_cause_in_its_own_words() {
        for (query, cause) in [
            ("?speed=0", "speed: must be from 0.001 to 1000000, not \"0\""),
            ("?speed=1,000", "speed: \"1,000\" could be 1 or 1000; write one of those"),
            ("?mode=play&seed=", "seed: \"\" is not a finite number"),
            ("?mode=simulate", "mode must be play or eater, not \"simulate\""),
            ("?dost=3", "it has \"dost\", which may be meant as \"dots\""),
            ("?mode=play&sed=7", "it has \"sed\", which may be meant as \"seed\""),
            (
                "?seed=7&dificulty=hard",
                "it has \"dificulty\", which may be meant as \"difficulty\"",
            ),
            ("?mdoe=play", "it has \"mdoe\", which may be meant as \"mode\""),
            (
                "?view=tree",
                "view: must be side-by-side, quadtree, tour or lesson-1 to lesson-5, not \"tree\"",
            ),
            ("?bodies=1,1,0,0,1;2,2", "bodies: body 1 has 2 values, not x,y,vx,vy,mass,team"),
            (
                "?battery=laser",
                "battery: must be one of missiles, railgun, flak, gravity, not \"laser\"",
            ),
            ("?field=square", "field: must be one of wide, tall, not \"square\""),
            ("?mode=play&beat=9", "it lacks \"seed\""),
        ] {
            assert_eq!(view_from_link(query), Err(cause.to_owned()));
        }
    }
}
