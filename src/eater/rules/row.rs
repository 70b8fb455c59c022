//! What a rule declares about itself, and the macro that makes `Rules` and `RuleId` of the rows.

pub(crate) struct RuleRow {
    /// Its name as a flag, and in a link. Its column in a file is named as its field is.
    pub flag: &'static str,
    /// Its name on an axis, or beside a control.
    pub title: &'static str,
    /// For `--help`: what to call its value, and one line about it.
    pub help: (&'static str, &'static str),
    pub limits: Limits,
    pub applies: Applies,
}

/// The limits on each number in a value.
pub(crate) enum Limits {
    Unlimited,
    Between(f64, f64),
    Mass,
}

/// The games to which a rule makes a difference.
pub(crate) enum Applies {
    Always,
    WithScene,
    WithoutScene,
    /// With no scene, or with dots added to one.
    WithRandomBodies,
}

/// Takes rows of the form `Variant(field: Type = default) { the fields of a RuleRow }`.
macro_rules! declare_rules {
    ($($(#[$doc:meta])* $rule:ident($field:ident: $type:ty = $default:expr) { $($row:tt)* })*) => {
        /// Everything about a game but its seed or scene. Start from [`Rules::default`], the classic game.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct Rules {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Default for Rules {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Rules {
            pub(super) fn value(&self, rule: RuleId) -> &dyn Value {
                match rule { $(RuleId::$rule => &self.$field,)* }
            }

            pub(super) fn value_mut(&mut self, rule: RuleId) -> &mut dyn Value {
                match rule { $(RuleId::$rule => &mut self.$field,)* }
            }
        }

        /// Names a field of [`Rules`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum RuleId {
            $($rule,)*
        }

        impl RuleId {
            pub const ALL: [Self; [$(Self::$rule),*].len()] = [$(Self::$rule),*];

            pub fn row(self) -> &'static RuleRow {
                match self { $(Self::$rule => &RuleRow { $($row)* },)* }
            }

            /// Its name in CSV and JSON.
            pub fn column(self) -> &'static str {
                match self { $(Self::$rule => stringify!($field),)* }
            }
        }
    };
}
pub(super) use declare_rules;
