//! The part of a grid that a slip affects.
//!
//! Solutions often have one line of code for each [`Place`], or one for each move. So a scope
//! points to the lines that are wrong.

use std::fmt;

use dungeon_core::Move;

pub const MOVES: [Move; 2] = [Move::Right, Move::Down];

/// A kind of room, by the moves that lead out of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    LastRoom,
    /// Without the last room.
    LastRow,
    /// Without the last room.
    LastColumn,
    /// The rooms that have both moves.
    Inner,
}

impl Place {
    pub const ALL: [Self; 4] = [Self::LastRoom, Self::LastRow, Self::LastColumn, Self::Inner];

    pub fn of(in_last_row: bool, in_last_column: bool) -> Self {
        match (in_last_row, in_last_column) {
            (true, true) => Self::LastRoom,
            (true, false) => Self::LastRow,
            (false, true) => Self::LastColumn,
            (false, false) => Self::Inner,
        }
    }

    /// The last row for a move right, and the last column for a move down.
    pub fn with_only(step: Move) -> Self {
        Self::of(step == Move::Right, step == Move::Down)
    }

    fn name(self) -> &'static str {
        match self {
            Self::LastRoom => "the last room",
            Self::LastRow => "the last row",
            Self::LastColumn => "the last column",
            Self::Inner => "the rooms that have a choice of two moves",
        }
    }
}

/// Some places, and in them either both moves or one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// A bit for each [`Place`].
    places: u8,
    only_move: Option<Move>,
}

impl Scope {
    pub const EVERYWHERE: Self = Self { places: 0b1111, only_move: None };
    pub const LAST_ROOM: Self = Self::of(Place::LastRoom);
    const BEFORE_LAST_ROOM: Self = Self { places: 0b1110, only_move: None };

    /// The scopes of a line of code that serves all the rooms, with or without the last.
    pub const WHOLE_LOOPS: [Self; 2] = [Self::EVERYWHERE, Self::BEFORE_LAST_ROOM];

    /// The scopes that one line of code usually serves, from narrow to wide.
    pub fn of_lines() -> Vec<Self> {
        let mut scopes = Vec::from(Place::ALL.map(Self::of));
        for edge in [Place::LastRow, Place::LastColumn].map(Self::of) {
            scopes.extend([edge.and(Place::LastRoom), edge.and(Place::Inner)]);
        }
        scopes.extend(Self::WHOLE_LOOPS);
        scopes
    }

    pub const fn of(place: Place) -> Self {
        Self { places: 1 << place as u8, only_move: None }
    }

    pub fn and(self, place: Place) -> Self {
        Self { places: self.places | Self::of(place).places, ..self }
    }

    fn only(self, step: Move) -> Self {
        Self { only_move: Some(step), ..self }
    }

    /// Every scope. If the answers fit several, the earliest is reported, so the whole grid comes
    /// first and the others go from narrow to wide.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::from_iter((1..=0b1111).map(|places| Self { places, only_move: None }));
        all.sort_by_key(|&scope| (scope != Self::EVERYWHERE, scope.places.count_ones()));
        for step in MOVES {
            all.extend([Self::BEFORE_LAST_ROOM, Self::of(Place::Inner)].map(|it| it.only(step)));
        }
        all
    }

    pub fn has_place(self, place: Place) -> bool {
        self.places & Self::of(place).places != 0
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        Place::ALL.into_iter().filter(move |&place| self.has_place(place))
    }

    pub fn has_move(self, step: Move) -> bool {
        self.only_move.is_none_or(|only| only == step)
    }

    /// Whether it has rooms of the last row if `axis` is `Down`, or else of the last column.
    pub fn reaches_end(self, axis: Move) -> bool {
        self.has_place(Place::LastRoom)
            || self.has_place(Place::of(axis == Move::Down, axis == Move::Right))
    }
}

/// A phrase such as "in the last row and the last column".
impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (
            Self { only_move: None, ..*self },
            &Vec::from_iter(self.places().map(Place::name))[..],
        ) {
            (Self::EVERYWHERE, _) => f.write_str("in every room")?,
            (Self::BEFORE_LAST_ROOM, _) => f.write_str("in the rooms before the last one")?,
            (_, [others @ .., last]) if !others.is_empty() => {
                write!(f, "in {} and {last}", others.join(", "))?;
            }
            (_, names) => write!(f, "in {}", names.concat())?,
        }
        f.write_str(match self.only_move {
            Some(Move::Right) => " (only for the move right)",
            Some(Move::Down) => " (only for the move down)",
            None => "",
        })
    }
}
