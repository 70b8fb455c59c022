//! Memory must be flat in the number of games. Counting entities would not show a leak in the heap.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use crate::{
    bop::{
        Bot, Difficulty, Player,
        run::{Phase, Run},
    },
    eater::{Game, Rules, Scene},
};

/// Counts by thread, so that tests which run side by side do not see each other.
struct Counting;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
}

// SAFETY: every call goes to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HELD.set(HELD.get() + layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

/// How many more bytes this thread holds after `work` than before it.
pub(crate) fn heap_growth(work: impl FnOnce()) -> isize {
    let before = HELD.get();
    work();
    HELD.get() - before
}

#[test]
fn a_reused_game_holds_no_more_after_hundreds_of_games() {
    let rules = Rules::default();
    let scenes = [1, 2, 3].map(|seed| Scene::random(&rules, seed).unwrap());
    let mut game = Game::new(&rules, &scenes[0]).unwrap();
    let mut play = |games: usize| {
        for (number, scene) in scenes.iter().cycle().take(games).enumerate() {
            game.restart(&rules, scene).unwrap();
            // Every other game is given up unplayed.
            if number % 2 == 0 {
                game.finish(drop).unwrap();
            }
        }
    };
    play(60);
    let growth = heap_growth(|| play(600));
    // One leaked byte a body would be 120,000.
    assert!(growth < 20_000, "{growth}");
}

/// Later levels are busier, and bring new kinds, so it is the same two levels that are played again and again.
#[test]
fn a_bot_holds_no_more_late_in_its_run() {
    let mut held = Vec::with_capacity(8);
    Bot::new(Player::Expert).play_watched(Run::new(Difficulty::Easy, 5), 5, |world| {
        let mut run = world.resource_mut::<Run>();
        if run.figures.level == 5 && run.phase != Phase::Fighting && held.len() < 4 {
            held.push(HELD.get());
            run.figures.level = 3;
        }
        // More cards would take more room.
        if !held.is_empty() {
            run.ore = 0;
        }
    });
    let growth = held[3] - held[1];
    // One leaked byte a tick would be over 7,000.
    assert!(growth < 7000, "{held:?}");
}
