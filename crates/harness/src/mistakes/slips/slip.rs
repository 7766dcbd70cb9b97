//! The list of slips, and the settings that each one changes.

use std::sync::LazyLock;

use dungeon_core::{Health, Move};

use super::scope::{Place, Scope};
use super::table::{Access, Choice, Floor, INFINITY, Index, Missed, Rule, Sum, Table, Unfilled};

const MOVES: [Move; 2] = [Move::Right, Move::Down];

/// The scopes of a line of code that serves all the rooms, with or without the last.
const WHOLE_LOOPS: [Scope; 2] = [Scope::EVERYWHERE, Scope::BEFORE_LAST_ROOM];

/// What tables hold before they are filled. A 0 in a table of needs less 1 is a 1 here.
const UNFILLED: [Unfilled; 6] = [
    Unfilled::Constant(0),
    Unfilled::Constant(1),
    Unfilled::Constant(INFINITY),
    Unfilled::Room { sign: 1, plus: 0 },
    Unfilled::Room { sign: 1, plus: 1 },
    Unfilled::Room { sign: -1, plus: 1 },
];

/// One thing that is wrong with a backward table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The border holds `value`: on one side, or with `None` on both. If it `covers_exit`, so does
    /// the entry next to the last room.
    Border {
        side: Option<Move>,
        value: Health,
        covers_exit: bool,
    },
    /// The need after the last room is not 1.
    Exit(Health),
    /// The need after the last room is left at infinity.
    Unseeded,
    /// A room is subtracted from a border of the largest integer.
    Overflow,
    Choice(Choice),
    /// As `Choice::LargerEvenIfBorder`, where only one entry next to the last room is seeded.
    LargerWithOneExit,
    Floor(Scope, Floor),
    /// Only the answer is floored.
    FinalSumOnly,
    Sum(Scope, Sum),
    FirstRoomLeftOut,
    EndRoomsLeftOut,
    /// Added to a need before the floor.
    Extra(Scope, Health),
    /// 1 is added to a need after the floor.
    ExtraAfterFloor(Scope),
    AnswerPlus(Health),
    /// The answer is this number minus the right one.
    AnswerNegated(Health),
    /// The answer is the need of the room one move from the first.
    AnswerAfter(Move),
    /// The work starts one move before the last room.
    EndsBefore(Move),
    Missed(Scope, Missed, Unfilled),
    Misindexed(Scope, Access, [Index; 2], Unfilled),
}

impl Slip {
    /// The slips in values and operators. These are common enough to be looked for in pairs.
    pub fn in_arithmetic() -> &'static [Self] {
        static SLIPS: LazyLock<Vec<Slip>> = LazyLock::new(arithmetic_slips);
        &SLIPS
    }

    /// Every slip. Of two that give the same answers, the commoner comes first.
    pub fn all() -> &'static [Self] {
        static SLIPS: LazyLock<Vec<Slip>> =
            LazyLock::new(|| [Slip::in_arithmetic(), &loop_slips(), &index_slips()].concat());
        &SLIPS
    }

    /// `table`, with this slip as well.
    pub fn applied_to(self, mut table: Table) -> Table {
        match self {
            Self::Border { side, value, covers_exit } => {
                for step in MOVES.into_iter().filter(|&step| side.is_none_or(|side| side == step)) {
                    table.border[step as usize] = value;
                    if covers_exit {
                        table.exit[step as usize] = value;
                    }
                }
            }
            Self::Exit(value) => table.exit = [value; 2],
            Self::Unseeded => table.exit = [INFINITY; 2],
            Self::Overflow => (table.chooses_last, table.wraps) = (true, true),
            Self::Choice(choice) => table.choice = choice,
            Self::LargerWithOneExit => {
                (table.choice, table.exit[0]) = (Choice::LargerEvenIfBorder, INFINITY);
            }
            Self::Floor(scope, floor) => change(&mut table, scope, |rule| rule.floor = floor),
            Self::FinalSumOnly => {
                change(&mut table, Scope::EVERYWHERE, |rule| rule.floor = Floor::Missing);
                table.floors_answer = true;
            }
            Self::Sum(scope, sum) => change(&mut table, scope, |rule| rule.sum = sum),
            Self::FirstRoomLeftOut => table.ignores_first_room = true,
            Self::EndRoomsLeftOut => {
                change(&mut table, Scope::LAST_ROOM, |rule| rule.sum = Sum::RoomLeftOut);
                table.ignores_first_room = true;
            }
            Self::Extra(scope, extra) => change(&mut table, scope, |rule| rule.extra = extra),
            Self::ExtraAfterFloor(scope) => {
                change(&mut table, scope, |rule| (rule.extra, rule.floor) = (1, Floor::at(2)));
            }
            Self::AnswerPlus(plus) => table.answer_plus = plus,
            Self::AnswerNegated(from) => (table.answer_sign, table.answer_plus) = (-1, from),
            Self::AnswerAfter(step) => table.answer_at = rows_and_columns(step),
            Self::EndsBefore(step) => table.cropped = rows_and_columns(step),
            Self::Missed(scope, missed, unfilled) => {
                (table.missed, table.unfilled) = (Some((scope, missed)), unfilled);
            }
            Self::Misindexed(scope, access, indices, unfilled) => {
                (table.misindexed, table.unfilled) = (Some((scope, access, indices)), unfilled);
            }
        }
        table
    }
}

fn change(table: &mut Table, scope: Scope, change: impl Fn(&mut Rule)) {
    for place in Place::ALL.into_iter().filter(|&place| scope.has_place(place)) {
        for step in MOVES.into_iter().filter(|&step| scope.has_move(step)) {
            change(&mut table.rules[place as usize][step as usize]);
        }
    }
}

fn rows_and_columns(step: Move) -> (usize, usize) {
    (usize::from(step == Move::Down), usize::from(step == Move::Right))
}

fn arithmetic_slips() -> Vec<Slip> {
    let mut slips = vec![Slip::FinalSumOnly, Slip::FirstRoomLeftOut, Slip::EndRoomsLeftOut];
    slips.extend([Slip::Unseeded, Slip::Overflow, Slip::LargerWithOneExit]);
    slips.extend([Choice::Larger, Choice::LargerEvenIfBorder].map(Slip::Choice));
    slips.extend([-1, 1, -2, 2].map(Slip::AnswerPlus));
    slips.extend([0, 2].map(Slip::Exit));
    // `-need`, then `-entry` and `1 - entry` in a table of needs less 1.
    slips.extend([0, 1, 2].map(Slip::AnswerNegated));
    for side in [None, Some(Move::Right), Some(Move::Down)] {
        for (value, covers_exit) in
            [(0, false), (0, true), (1, false), (2, false), (2, true), (-1, false), (-1, true)]
        {
            slips.push(Slip::Border { side, value, covers_exit });
        }
    }

    let floors = [
        Floor::Missing,
        Floor::at(0),
        Floor::at(2),
        Floor::Ceiling,
        Floor::Absolute,
        // A floor that is written as a condition can go wrong in the test or in the value.
        Floor::At { limit: 0, value: 1 },
        Floor::At { limit: 1, value: 2 },
        Floor::At { limit: 2, value: 0 },
        Floor::At { limit: 3, value: 1 },
    ];
    let sums =
        [Sum::RoomAdded, Sum::RoomAbsolute, Sum::RoomLeftOut, Sum::Reversed, Sum::AheadNegated];
    for scope in Scope::all() {
        slips.extend(floors.map(|floor| Slip::Floor(scope, floor)));
        slips.extend(sums.map(|sum| Slip::Sum(scope, sum)));
        slips.extend([Slip::Extra(scope, 1), Slip::Extra(scope, -1), Slip::ExtraAfterFloor(scope)]);
    }
    // These repeat `Exit`, or a loop that misses the last row or column.
    slips.retain(|slip| match *slip {
        Slip::Extra(scope, _) => scope != Scope::LAST_ROOM,
        Slip::Sum(scope, Sum::RoomLeftOut) => {
            scope == Scope::LAST_ROOM || !scope.has_place(Place::LastRoom)
        }
        _ => true,
    });
    slips.extend(WHOLE_LOOPS.map(|scope| Slip::Floor(scope, Floor::TooEarly)));
    slips
}

fn loop_slips() -> Vec<Slip> {
    let inner = Scope::of(Place::Inner);
    let mut loops = vec![(Scope::LAST_ROOM, Missed::All), (inner, Missed::First(Move::Down))];
    loops.push((Scope::BEFORE_LAST_ROOM, Missed::First(Move::Down)));
    for step in MOVES {
        let edge = Scope::of(Place::with_only(step));
        loops.extend([(edge, Missed::All), (edge.and(Place::LastRoom), Missed::All)]);
        loops.push((edge.and(Place::Inner), Missed::First(step)));
        loops.extend([(edge, Missed::First(step)), (edge, Missed::SecondLast(step))]);
        loops.extend([(Scope::EVERYWHERE, Missed::First(step)), (inner, Missed::SecondLast(step))]);
    }
    let mut slips = [MOVES.map(Slip::AnswerAfter), MOVES.map(Slip::EndsBefore)].concat();
    for (scope, missed) in loops {
        slips.extend(UNFILLED.map(|unfilled| Slip::Missed(scope, missed, unfilled)));
    }
    slips
}

fn index_slips() -> Vec<Slip> {
    let mut slips = Vec::new();
    let scopes = Place::ALL.map(Scope::of).into_iter();
    for scope in scopes.chain(WHOLE_LOOPS) {
        for access in Access::ALL {
            if scope == Scope::LAST_ROOM && matches!(access, Access::Right | Access::Down) {
                continue; // It has no neighbours.
            }
            let [row, column] = access.indices();
            let in_row = wrong_indices(row).map(|wrong| [wrong, column]);
            let in_column = wrong_indices(column).map(|wrong| [row, wrong]);
            for indices in in_row.chain(in_column).chain([[column, row]]) {
                // Storing every need one place off leaves so little of the table working that
                // unrelated mistakes give the same answers.
                let is_shift = matches!(indices, [Index::Row(_), Index::Column(_)]);
                if access == Access::Result && is_shift && WHOLE_LOOPS.contains(&scope) {
                    continue;
                }
                slips.extend(UNFILLED.map(|it| Slip::Misindexed(scope, access, indices, it)));
            }
        }
    }
    slips
}

/// `index` with its constant off by one or negated, or with the other loop's variable.
fn wrong_indices(index: Index) -> impl Iterator<Item = Index> {
    let near = match index {
        Index::Row(plus) => [plus - 1, plus + 1, -plus].map(Index::Row),
        Index::Column(plus) => [plus - 1, plus + 1, -plus].map(Index::Column),
    };
    let swapped = match index {
        Index::Row(plus) => Index::Column(plus),
        Index::Column(plus) => Index::Row(plus),
    };
    near.into_iter().filter(move |&near| near != index).chain([swapped])
}
