//! Between levels: what the run holds, and what its ore can buy.

use bevy::{input_focus::InputFocus, picking::hover::Hovered, prelude::*, ui_widgets::Activate};

use super::{
    guard::Guard,
    parts::journey::{holdings, route},
};
use crate::{
    bop::{
        Upgrade,
        bunkers::{Bunker, conditions},
        messages::{GameEvent, Intents, Order},
        run::{Phase, Run},
        upgrades::rows::Effect,
    },
    gui::{
        arcade::{
            art::{Art, Emblem, build_colour, looks::FUSION_COLOUR},
            meters::{self, Swell},
            state::ArcadeMenu,
        },
        kit::{
            binding::bind,
            button::{self, Caption, Look, button, focusable, go_to},
            card::card,
            frame::Frame,
            input::outline::Spoken,
            layout, palette, text,
            window_shape::{WindowShape, add_panel},
        },
        services::notice::Notice,
    },
};

/// How much is left of the picture of something that costs too much.
const OUT_OF_REACH: f32 = 0.35;

/// By what share a card that can be bought rises to meet the pointer.
const LIFT: f32 = 0.04;

/// What the shop is being laid out again for.
#[derive(Resource, Default)]
struct JustBought(Option<Upgrade>);

pub(super) fn plugin(app: &mut App) {
    add_panel(app, ArcadeMenu::Shop, spawn);
    app.init_resource::<JustBought>().add_systems(
        Update,
        (lay_out_again, lift.run_if(in_state(ArcadeMenu::Shop))).in_set(Frame::Advance),
    );
}

fn lift(focus: Res<InputFocus>, mut cards: Query<(Entity, &Hovered, &mut Swell)>) {
    for (card, hovered, mut swell) in &mut cards {
        if hovered.0 || focus.get() == Some(card) {
            swell.0 = LIFT;
        }
    }
}

fn lay_out_again(
    mut events: MessageReader<GameEvent>,
    menu: Option<Res<State<ArcadeMenu>>>,
    mut next: ResMut<NextState<ArcadeMenu>>,
    mut just_bought: ResMut<JustBought>,
) {
    let is_showing = menu.is_some_and(|menu| **menu == ArcadeMenu::Shop)
        && matches!(*next, NextState::Unchanged);
    for &event in events.read().filter(|_| is_showing) {
        match event {
            GameEvent::Bought { upgrade } => just_bought.0 = Some(upgrade),
            GameEvent::Rerolled => {}
            _ => continue,
        }
        next.set(ArcadeMenu::Shop);
    }
}

fn place(order: Order) -> impl Fn(On<Activate>, Res<Run>, ResMut<Intents>, MessageWriter<Notice>) {
    move |_, run, mut intents, mut notices| match order.price().saturating_sub(run.ore) {
        0 => intents.orders = vec![order],
        short => _ = notices.write(Notice::Done(format!("That takes {short} more ore."))),
    }
}

fn spawn(
    mut commands: Commands,
    mut art: Art,
    shape: Res<WindowShape>,
    (run, mut just_bought): (Res<Run>, ResMut<JustBought>),
    bunkers: Query<&Bunker>,
) -> Entity {
    let shop = if let Phase::Shopping(shop) = &run.phase { shop } else { &default() };
    let (is_narrow, is_roomy) = (*shape == WindowShape::Narrow, *shape == WindowShape::Roomy);
    let wares = Vec::from_iter(shop.wares(conditions(bunkers)));
    card(&mut commands, *shape, 720.0, &format!("Level {} cleared", run.figures.level), |card| {
        let strip = Node {
            justify_content: JustifyContent::SpaceEvenly,
            align_items: AlignItems::Center,
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(4),
            ..layout::row()
        };
        card.spawn(strip).with_children(|strip| {
            route(strip, &run, is_roomy);
            strip.spawn(meters::ore(&mut art, if is_roomy { 36.0 } else { 24.0 }));
            holdings(
                strip,
                &mut art,
                &run,
                if is_roomy { 36.0 } else { 22.0 },
                just_bought.0.take(),
            );
        });
        card.spawn(if is_narrow { layout::column() } else { layout::row() }).with_children(|row| {
            shop.cards.iter().for_each(|&upgrade| spawn_card(row, &mut art, upgrade, &run, *shape));
        });
        set_in_reach(&shop.cards, &run).map(|line| card.spawn(line));
        let foot = if is_narrow { layout::column() } else { layout::row() };
        card.spawn(foot).with_children(|foot| {
            foot.spawn(Node { flex_grow: 1.0, ..layout::row() }).with_children(|row| {
                for &repair in &wares[shop.cards.len()..] {
                    spawn_small(row, &mut art, repair.row().name, Order::Buy(repair), &run);
                }
                if shop.has_other_cards(&run) {
                    spawn_small(row, &mut art, "Reroll", Order::Reroll, &run);
                }
            });
            // While there is something to buy nothing has the focus, so that the fire button alone does nothing.
            let can_buy = wares.iter().any(|ware| ware.price() <= run.ore);
            let look = if can_buy { Look::Plain } else { Look::Primary };
            let caption = bind(|world| {
                let is_held_up = world.resource::<Guard>().is_held_up();
                Caption(if is_held_up { "Hold your fire" } else { "Next level" }.into())
            });
            let (next, title) =
                (Node { flex_grow: 2.0, ..button::wide() }, go_to(ArcadeMenu::ConfirmLeave));
            foot.spawn((
                Node { min_width: px(230), ..layout::row() },
                children![
                    button("Title", Look::Plain, title),
                    (button::named("Next level", "", look, next, place(Order::Leave)), caption),
                ],
            ));
        });
    })
}

/// A nugget and a number, which is red if the run has less.
fn price_tag(art: &mut Art, order: Order, run: &Run, size: f32) -> impl Bundle + use<> {
    let colour = if order.price() <= run.ore { palette::GOLD } else { palette::DANGER };
    (
        Node { align_items: AlignItems::Center, column_gap: px(3), ..layout::row() },
        Spoken(format!("{} ore", order.price())),
        children![
            art.emblem(Emblem::Ore, size),
            text::chiselled(order.price().to_string(), size, colour)
        ],
    )
}

fn spawn_small(row: &mut ChildSpawnerCommands, art: &mut Art, name: &str, order: Order, run: &Run) {
    let node = Node { flex_direction: FlexDirection::Column, ..button::wide() };
    row.spawn((button::pointer_only(name, Look::Plain, node, place(order)), focusable()))
        .with_child(text::bold(name, 13.0, palette::TEXT))
        .with_child(price_tag(art, order, run, 15.0));
}

/// A picture, a name, one line and a price.
fn spawn_card(
    row: &mut ChildSpawnerCommands,
    art: &mut Art,
    upgrade: Upgrade,
    run: &Run,
    shape: WindowShape,
) {
    let (within, align, picture_size, padding, name_size) = match shape {
        WindowShape::Roomy => (FlexDirection::Column, Justify::Center, 96.0, 12, 20.0),
        WindowShape::Narrow | WindowShape::Short => {
            (FlexDirection::Row, Justify::Left, 44.0, 5, 15.0)
        }
    };
    let node = Node {
        flex_direction: within,
        justify_content: JustifyContent::Start,
        padding: px(padding).all(),
        column_gap: px(6),
        row_gap: px(4),
        ..if shape == WindowShape::Narrow { button::small() } else { button::wide() }
    };
    let (order, line) =
        (Order::Buy(upgrade), |words| (words, TextLayout::justify(align), text::full_width()));
    let other = if upgrade.fused_from().is_some() { FUSION_COLOUR } else { palette::TEXT };
    let (mut picture, size) = art.emblem(Emblem::Upgrade(upgrade), picture_size);
    picture.color.set_alpha(if order.price() <= run.ore { 1.0 } else { OUT_OF_REACH });
    let name = upgrade.row().name;
    let mut card =
        row.spawn((button::pointer_only(name, Look::Plain, node, place(order)), focusable()));
    card.insert_if(Swell::default(), || order.price() <= run.ore);
    card.with_child((picture, size)).with_children(|card| {
        let words =
            Node { row_gap: px(0), width: percent(100), flex_grow: 1.0, ..layout::column() };
        card.spawn(words).with_children(|words| {
            words.spawn(line(text::bold(
                name,
                name_size,
                upgrade.build().map_or(other, build_colour),
            )));
            words.spawn(line(text::plain(describe(upgrade, run), 13.0, palette::TEXT)));
            let justify_content =
                if align == Justify::Center { JustifyContent::Center } else { default() };
            let marks = Node {
                justify_content,
                align_items: AlignItems::Center,
                column_gap: px(3),
                ..default()
            };
            words.spawn(marks).with_children(|marks| spawn_marks(marks, art, upgrade, run));
        });
        card.spawn(price_tag(art, order, run, name_size));
    });
}

/// What it would do for this run.
fn describe(upgrade: Upgrade, run: &Run) -> &'static str {
    match upgrade.row().effect {
        Effect::Perk(again) | Effect::Trick(_, again) if run.stack_of(upgrade) > 0 => again,
        _ => upgrade.row().text,
    }
}

/// What a set gives, once a card on offer would complete it.
fn set_in_reach(cards: &[Upgrade], run: &Run) -> Option<impl Bundle + use<>> {
    let mut builds =
        cards.iter().filter(|&&card| run.stack_of(card) == 0).filter_map(|it| it.build());
    let build = builds.find(|&build| run.progress_in(build) + 1 == run.size_of(build))?;
    let words = format!("With the whole set, {}", build.row().reward);
    Some((text::plain(words, 13.0, build_colour(build)), text::centred(), text::full_width()))
}

/// Small signs of what a new trick goes with, once the run holds any of that: its set, and its fusion.
fn spawn_marks(marks: &mut ChildSpawnerCommands, art: &mut Art, upgrade: Upgrade, run: &Run) {
    let mut sign = |marks: &mut ChildSpawnerCommands, of: Upgrade, words: String| {
        marks.spawn((art.emblem(Emblem::Upgrade(of), 20.0), Spoken(words)));
    };
    for trick in upgrade.fused_from().into_iter().flatten() {
        sign(marks, trick, format!("Fuses {}", trick.row().name));
    }
    let Some(build) = upgrade.build().filter(|_| run.stack_of(upgrade) == 0) else {
        return;
    };
    let (held, size) = (run.progress_in(build), run.size_of(build));
    if held > 0 {
        let pips = (0..size).map(move |place| {
            let colour = if place <= held { build_colour(build) } else { palette::PANEL };
            let node =
                Node { width: px(9), height: px(9), border_radius: BorderRadius::MAX, ..default() };
            (node, BackgroundColor(colour))
        });
        let words = Spoken(format!("{} {} of {size}", build.row().name, held + 1));
        marks.spawn((
            Node { column_gap: px(3), ..default() },
            words,
            Children::spawn(SpawnIter(pips)),
        ));
    }
    if let Some((fusion, _)) = upgrade.leads_to().filter(|(_, other)| run.upgrades.contains(other))
    {
        sign(marks, fusion, format!("Opens {}, after a boss", fusion.row().name));
    }
}
