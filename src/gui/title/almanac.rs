//! The almanac: each boulder, upgrade, battery and rule that has been met, and what leads to the rest.

use bevy::{prelude::*, ui_widgets::Activate};
use strum::VariantArray;

use super::menu::TitleMenu;
use crate::{
    bop::{
        Battery, Kind, Rule, Rung, Upgrade, boulders, progress::Reward, run::skies::FINAL_LEVEL,
    },
    gui::{
        arcade::{
            art::{Art, Emblem},
            menus::parts::rewards::condition,
        },
        kit::{
            binding::bind,
            button::{self, Look, button, focusable, go_to, lit_if},
            card::card,
            input::outline::Spoken,
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::saves::Saves,
    },
};

#[derive(Clone, Copy, Default, PartialEq, VariantArray)]
enum Page {
    #[default]
    Boulders,
    Upgrades,
    Batteries,
    Ladder,
}

/// The page that is open, and the place on it of the entry that is being read.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Bookmark(Page, usize);

struct Entry {
    sign: Emblem,
    is_known: bool,
    name: String,
    /// What it does if it is known, and otherwise what leads to it.
    words: String,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bookmark>();
    add_panel(app, TitleMenu::Almanac, spawn);
}

impl Page {
    fn name(self) -> &'static str {
        match self {
            Self::Boulders => "Boulders",
            Self::Upgrades => "Upgrades",
            Self::Batteries => "Batteries",
            Self::Ladder => "Ladder",
        }
    }

    fn entries(self, saves: &Saves) -> Vec<Entry> {
        match self {
            Self::Boulders => (1..=FINAL_LEVEL)
                .filter_map(|level| boulder(level, saves))
                .chain(with_bosses(saves))
                .collect(),
            Self::Upgrades => Upgrade::ALL.iter().map(|&it| upgrade(it, saves)).collect(),
            Self::Batteries => Battery::ALL.iter().map(|&it| battery(it, saves)).collect(),
            Self::Ladder => {
                Rule::ALL.iter().zip(1..).map(|(&it, rung)| rule(it, rung.into(), saves)).collect()
            }
        }
    }
}

/// The kind that a level introduces.
fn boulder(level: u32, saves: &Saves) -> Option<Entry> {
    let (row, is_known) = (boulders::debut(level)?, saves.progress().has_reached(level));
    let (name, words) = match (is_known, &row.boss) {
        (true, Some(boss)) => (boss.name.to_owned(), row.debut?.hint.to_owned()),
        (true, None) => (row.noun[..1].to_uppercase() + &row.noun[1..], row.debut?.hint.to_owned()),
        (false, _) => ("Not yet met".to_owned(), format!("Reach level {level}")),
    };
    Some(Entry { sign: Emblem::Boulder(row.kind), is_known, name, words })
}

/// The kinds that no level sends. Each is known with the boss that brings it.
fn with_bosses(saves: &Saves) -> impl Iterator<Item = Entry> {
    let kinds = [
        (Kind::Young, Kind::Brood, "The young", "They shield the Brood, and dive at your bunkers"),
        (
            Kind::Ogre,
            Kind::Twin,
            "The Ogre",
            "What the twins become if they meet. Break the fat boulder that it hurls",
        ),
        (
            Kind::Sapper,
            Kind::Maw,
            "A friendly bomb",
            "It makes for the Maw. Keep the thieves off it",
        ),
    ];
    kinds.into_iter().filter_map(|(kind, boss, name, words)| {
        let of_boss = boulder(boulders::row(boss).debut?.level, saves)?;
        let sign = Emblem::Boulder(kind);
        Some(if of_boss.is_known {
            Entry { sign, name: name.to_owned(), words: words.to_owned(), ..of_boss }
        } else {
            Entry { sign, ..of_boss }
        })
    })
}

fn upgrade(upgrade: Upgrade, saves: &Saves) -> Entry {
    let (row, is_known) = (upgrade.row(), saves.progress().has_met(upgrade));
    let is_locked = saves.locked_tricks().any(|(_, locked)| locked == upgrade);
    let lock = is_locked.then(|| format!("Locked. {}", condition(Reward::Trick(upgrade), saves)));
    let recipe = upgrade.fused_from().map(|[one, other]| {
        format!("Hold {} and {} when you beat a boss", one.row().name, other.row().name)
    });
    let lines: Vec<_> =
        is_known.then(|| row.text.to_owned()).into_iter().chain(lock).chain(recipe).collect();
    let words = if lines.is_empty() {
        "It may be offered after any level".to_owned()
    } else {
        lines.join(". ")
    };
    Entry { sign: Emblem::Upgrade(upgrade), is_known, name: row.name.to_owned(), words }
}

fn battery(battery: Battery, saves: &Saves) -> Entry {
    let (row, is_known) = (battery.row(), saves.progress().has_battery(battery));
    let words = match saves.progress().highest_win(battery) {
        Some(rung) => format!("{}. You have won on rung {}", row.text, rung.number()),
        None if is_known => row.text.to_owned(),
        None => format!("Locked. {}", condition(Reward::Battery(battery), saves)),
    };
    Entry { sign: Emblem::Battery(battery), is_known, name: row.name.to_owned(), words }
}

fn rule(rule: Rule, rung: Rung, saves: &Saves) -> Entry {
    let is_known = Battery::ALL.iter().any(|&battery| saves.progress().top_rung(battery) >= rung);
    let words = match is_known {
        true => rule.row().text.to_owned(),
        false if rung.number() == 1 => "Locked. Win a run".to_owned(),
        false => format!("Locked. Win on rung {}", rung.number() - 1),
    };
    Entry {
        sign: Emblem::Rule(rule),
        is_known,
        name: format!("Rung {}: {}", rung.number(), rule.row().name),
        words,
    }
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    saves: Res<Saves>,
) -> Entity {
    // The heights are the fullest page's, so that nothing moves as the pages turn.
    let (width, cell, signs_height) = match *shape {
        WindowShape::Roomy => (640.0, 68.0, 212.0),
        WindowShape::Narrow => (340.0, 46.0, 196.0),
        WindowShape::Short => (660.0, 46.0, 96.0),
    };
    let pages: Vec<_> = Page::VARIANTS.iter().map(|&page| (page, page.entries(&saves))).collect();
    let all = || pages.iter().flat_map(|(_, entries)| entries);
    let heading =
        format!("Almanac: {} of {}", all().filter(|entry| entry.is_known).count(), all().count());
    let open = |at: Bookmark| move |_: On<Activate>, mut bookmark: ResMut<Bookmark>| *bookmark = at;
    let is_open = |page: Page| move |world: &World| world.resource::<Bookmark>().0 == page;
    card(&mut commands, *shape, width, &heading, |card| {
        card.spawn(layout::row()).with_children(|tabs| {
            for &page in Page::VARIANTS {
                tabs.spawn((
                    button(page.name(), Look::Plain, open(Bookmark(page, 0))),
                    lit_if(is_open(page)),
                ));
            }
        });
        for &(page, ref entries) in &pages {
            let signs = Node {
                flex_wrap: FlexWrap::Wrap,
                justify_content: JustifyContent::Center,
                align_content: AlignContent::Center,
                min_height: px(signs_height),
                row_gap: px(4),
                column_gap: px(4),
                ..default()
            };
            card.spawn((signs, layout::shown_if(is_open(page)))).with_children(|signs| {
                for (place, entry) in entries.iter().enumerate() {
                    let at = Bookmark(page, place);
                    let (mut sign, size) = art.emblem(entry.sign, cell - 8.0);
                    sign.color =
                        if entry.is_known { Color::WHITE } else { Color::BLACK.with_alpha(0.7) };
                    let size = (
                        Node { border_radius: BorderRadius::all(px(7)), ..size },
                        BackgroundColor(palette::BUTTON),
                    );
                    let node = Node { width: px(cell), height: px(cell), ..button::small() };
                    signs.spawn((
                        button::pointer_only(&entry.name, Look::Plain, node, open(at)),
                        (focusable(), lit_if(move |world| *world.resource::<Bookmark>() == at)),
                        children![(sign, size, Spoken(entry.name.clone()))],
                    ));
                }
            });
        }
        card.spawn(caption(&pages, *shape));
        card.spawn((
            layout::row(),
            children![button("Done", Look::Primary, go_to(TitleMenu::More))],
        ));
    })
}

/// The name and the words of whichever entry is being read.
fn caption(pages: &[(Page, Vec<Entry>)], shape: WindowShape) -> impl Bundle + use<> {
    let line = |words: fn(&Entry) -> String| {
        let lines: Vec<Vec<_>> =
            pages.iter().map(|(_, entries)| entries.iter().map(words).collect()).collect();
        let text = bind(move |world| {
            let &Bookmark(page, place) = world.resource();
            Text(lines[page as usize][place].clone())
        });
        (text, text::centred(), text::full_width())
    };
    let height = if shape == WindowShape::Narrow { 78 } else { 58 };
    (
        Node { min_height: px(height), row_gap: px(0), ..layout::column() },
        children![
            (text::bold("", 15.0, palette::PLAYER), line(|entry| entry.name.clone())),
            (text::plain("", 13.0, palette::TEXT), line(|entry| format!("{}.", entry.words))),
        ],
    )
}
