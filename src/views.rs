//! The ways of looking at a game that a link or a command can ask for.

use strum::VariantArray;

use crate::eater::error::{Error, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Views {
    /// The game is played twice: exactly, and frame by frame.
    pub side_by_side: bool,
    pub quadtree: bool,
    pub tour: bool,
    pub lesson: Option<LessonStep>,
}

/// A step of `docs/lesson.md`.
#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub(crate) enum LessonStep {
    #[default]
    HeadStart,
    Change,
    BigOrFast,
    Decay,
    Masses,
}

impl LessonStep {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn name(self) -> String {
        format!("lesson-{}", self.number())
    }
}

impl Views {
    fn by_name(&mut self) -> [(&'static str, &mut bool); 3] {
        [
            ("side-by-side", &mut self.side_by_side),
            ("quadtree", &mut self.quadtree),
            ("tour", &mut self.tour),
        ]
    }

    /// Reads a list such as `side-by-side,quadtree`.
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut views = Self::default();
        for word in text.split(',').map(str::trim) {
            let is_meant = |name: &str| name.eq_ignore_ascii_case(&word.replace(['_', ' '], "-"));
            if let Some(&step) = LessonStep::VARIANTS.iter().find(|step| is_meant(&step.name())) {
                views.lesson = Some(step);
                continue;
            }
            let Some((_, is_on)) = views.by_name().into_iter().find(|(name, _)| is_meant(name))
            else {
                let word = quoted(word);
                return Err(Error::invalid(format_args!(
                    "must be side-by-side, quadtree, tour or lesson-1 to lesson-5, not {word}"
                )));
            };
            *is_on = true;
        }
        Ok(views)
    }

    /// The flag that asks for these, unless there are none.
    #[cfg(feature = "gui")]
    pub fn flag(mut self) -> Option<(&'static str, String)> {
        let lesson = self.lesson.map(LessonStep::name);
        let names =
            self.by_name().into_iter().filter_map(|(name, is_on)| is_on.then(|| name.into()));
        let names: Vec<_> = names.chain(lesson).collect();
        (!names.is_empty()).then(|| ("view", names.join(",")))
    }
}
