//! The scenes that are kept, each with its own history of changes.

use std::collections::VecDeque;

use crate::eater::{
    Rules,
    setup::{NamedScene, Setup},
};

/// Of those that were edited. Beside them, the latest that was only opened is kept.
pub const MOST_SCENES: usize = 8;
const MOST_UNDONE: usize = 200;

/// A scene, with the rules that it was last played by.
#[derive(Clone, PartialEq)]
pub struct Draft {
    pub scene: NamedScene,
    pub rules: Rules,
}

#[derive(Default)]
pub struct Shelf {
    /// Oldest first.
    scenes: Vec<Kept>,
    /// The place of the one that was on screen last.
    current: usize,
    /// How many times a scene has been turned to.
    turns: u64,
}

struct Kept {
    draft: Draft,
    is_edited: bool,
    /// The shelf's count of turns when it was last on screen.
    last_turn: u64,
    /// For each [`Way`], the scenes that lie that way with the nearest last, and the body that was changed.
    history: [VecDeque<(Draft, usize)>; 2],
}

#[derive(Clone, Copy)]
pub enum Way {
    Undo,
    Redo,
}

impl Draft {
    pub fn of(game: &Setup) -> Option<Self> {
        Some(Self { scene: game.scene.clone()?, rules: game.rules.clone() })
    }

    /// Puts this scene in `game`. The game keeps its rules, unless its arena is too small for the scene.
    pub(super) fn put_in(self, game: &mut Setup) {
        if !self.scene.scene.bodies().iter().all(|body| body.position.cmple(game.rules.arena).all())
        {
            game.rules = self.rules;
        }
        game.scene = Some(self.scene);
    }

    /// The same, with the random dots that it had round it.
    pub(super) fn bring_back(self, game: &mut Setup) {
        game.rules.add_dots = self.rules.add_dots;
        self.put_in(game);
    }
}

impl Shelf {
    pub(super) fn get(&self, place: usize) -> Option<&Draft> {
        self.scenes.get(place).map(|kept| &kept.draft)
    }

    pub(super) fn current(&self) -> usize {
        self.current
    }

    pub(super) fn has_edited(&self, scene: &NamedScene) -> bool {
        self.place_of(scene).is_some_and(|place| self.scenes[place].is_edited)
    }

    /// The scenes that were edited, with the current one last. The others still have their files or links.
    pub fn edited(&self) -> impl Iterator<Item = &Draft> {
        let others = (0..self.scenes.len()).filter(|&place| place != self.current);
        let all = others.chain([self.current]).filter_map(|place| self.scenes.get(place));
        all.filter(|kept| kept.is_edited).map(|kept| &kept.draft)
    }

    /// Takes in the edited scenes of an earlier visit or a backup, as far as there is room. Returns how many
    /// were new, and for how many of those there was none.
    pub fn adopt(&mut self, mut drafts: Vec<Draft>) -> [usize; 2] {
        drafts.retain(|draft| self.place_of(&draft.scene).is_none());
        let (new, room) = (drafts.len(), MOST_SCENES - self.edited().count());
        let taken = drafts.split_off(new.saturating_sub(room));
        self.current =
            (self.current + taken.len()).min((self.scenes.len() + taken.len()).saturating_sub(1));
        self.scenes.splice(..0, taken.into_iter().map(|draft| Kept::new(draft, true)));
        [new, drafts.len()]
    }

    /// Makes `draft` the current scene, and shelves it if it is new.
    pub(super) fn turn_to(&mut self, draft: Draft) {
        if let Some(place) = self.place_of(&draft.scene) {
            (self.current, self.scenes[place].draft) = (place, draft);
        } else {
            self.scenes.retain(|kept| kept.is_edited);
            self.current = self.scenes.len();
            self.scenes.push(Kept::new(draft, false));
        }
        self.turns += 1;
        self.scenes[self.current].last_turn = self.turns;
    }

    pub(super) fn choose(&mut self, place: usize) {
        self.current = place;
    }

    /// Notes a change to the body `id`. One that `is_continued` is undone together with the last.
    pub(super) fn change(&mut self, [before, after]: [Draft; 2], id: usize, is_continued: bool) {
        self.turn_to(before.clone());
        let Kept { draft, is_edited, history: [undo, redo], .. } = &mut self.scenes[self.current];
        if !is_continued {
            undo.push_back((before, id));
            undo.drain(..undo.len().saturating_sub(MOST_UNDONE));
        }
        redo.clear();
        (*draft, *is_edited) = (after, true);
        if self.scenes.len() > MOST_SCENES && self.scenes.iter().all(|kept| kept.is_edited) {
            let stalest = (0..self.scenes.len()).min_by_key(|&it| self.scenes[it].last_turn);
            let stalest = stalest.unwrap_or(0);
            self.scenes.remove(stalest);
            self.current -= usize::from(stalest < self.current);
        }
    }

    /// The current scene as it would be after a step that `way`, and the body that the step changes.
    pub(super) fn peek(&self, way: Way) -> Option<(Draft, usize)> {
        self.scenes.get(self.current)?.history[way as usize].back().cloned()
    }

    pub(super) fn step(&mut self, way: Way) {
        let Kept { draft, history, .. } = &mut self.scenes[self.current];
        if let Some((next, id)) = history[way as usize].pop_back() {
            history[1 - way as usize].push_back((std::mem::replace(draft, next), id));
        }
    }

    /// Two scenes can come to have the same bodies, and then it is the current one.
    fn place_of(&self, scene: &NamedScene) -> Option<usize> {
        let mut places = [self.current].into_iter().chain(0..self.scenes.len());
        places.find(|&place| self.get(place).is_some_and(|kept| kept.scene.hash == scene.hash))
    }
}

impl Kept {
    fn new(draft: Draft, is_edited: bool) -> Self {
        Self { draft, is_edited, last_turn: 0, history: Default::default() }
    }
}
