//! The slips in values and operators.

use std::sync::LazyLock;

use dungeon_core::{Health, Move};

use super::scope::{MOVES, Place, Scope};
use super::slip::Slip;
use super::table::{Adjust, Combine, INFINITY, Rule, Table, Unfilled};

/// These are also looked for in pairs.
pub static COMMON: LazyLock<Vec<Slip>> = LazyLock::new(|| {
    let mut slips = at_the_ends();
    slips.extend(in_the_choice().into_iter().chain(at_the_border()));
    for scope in Scope::all() {
        slips.extend(in_the_floor(&FLOORS, scope).chain(in_the_sum(scope, None)));
    }
    slips
});

/// These are looked for only one at a time. In pairs they would fit too much by chance.
pub static RARE: LazyLock<Vec<Slip>> = LazyLock::new(|| {
    let mut slips = Vec::new();
    for scope in Scope::all() {
        slips.extend(in_the_floor(&CONDITIONAL_FLOORS, scope));
    }
    for scope in Scope::of_lines() {
        slips.extend(in_the_sum(scope, Some(0)).chain(in_the_sum(scope, Some(1))));
    }
    for scope in Scope::WHOLE_LOOPS {
        slips.extend(EARLY_FLOORS.map(|(name, description, sum)| {
            let wrong = Rule { sum, floor: |need| need, ..Rule::RIGHT };
            Slip::new(name, description, move |table| change_rules(table, scope, |it| *it = wrong))
        }));
    }
    slips
});

/// A mistake's name, a description, and the wrong code.
type Entry<Code> = (&'static str, &'static str, Code);

/// The right code is `need.max(1)`.
#[rustfmt::skip]
const FLOORS: [Entry<Adjust>; 7] = [
    ("need-not-floored", "the floor at 1 is missing", |need| need),
    ("zero-is-alive", "the floor is 1 too low", |need| need.max(0)),
    ("wrong-floor", "the need is capped at 1 instead of being raised to 1", |need| need.min(1)),
    ("wrong-floor", "the floor is 1 too high", |need| need.max(2)),
    ("off-by-one", "an extra 1 is added to the need", |need| need.max(1) + 1),
    ("wrong-floor", "an absolute value takes the place of the floor", Health::abs),
    // The same, in a table that holds each need minus 1.
    ("wrong-floor", "an absolute value takes the place of the floor", |need| (need - 1).abs() + 1),
];

/// A floor that is written as a condition can go wrong in the test or in the value.
#[rustfmt::skip]
const CONDITIONAL_FLOORS: [Entry<Adjust>; 5] = [
    ("zero-is-alive", "the floor's test lets a need of 0 through", |need| if need < 0 { 1 } else { need }),
    ("zero-is-alive", "a need of 1 or less is replaced by 0", |need| if need <= 1 { 0 } else { need }),
    ("wrong-floor", "a need of 0 or less is replaced by 2", |need| if need <= 0 { 2 } else { need }),
    ("wrong-floor", "a need of 2 is replaced by 1", |need| if need <= 2 { 1 } else { need }),
    ("wrong-floor", "the floor's test is the wrong way round", |need| if need >= 0 { 1 } else { need }),
];

/// The right code is `ahead - room`.
#[rustfmt::skip]
const SUMS: [Entry<Combine>; 7] = [
    ("room-sign", "the room's value has the wrong sign", |ahead, room| ahead + room),
    ("room-sign", "healing is counted as damage", |ahead, room| ahead + room.abs()),
    ("room-sign", "the need ahead is subtracted from the room's value", |ahead, room| room - ahead),
    ("room-left-out", "the room's value has no effect on the need", |ahead, _| ahead),
    // This is `-entry - room` in a table that holds each need minus 1.
    ("need-sign", "the neighbour's entry has the wrong sign", |ahead, room| 2 - ahead - room),
    ("off-by-one", "an extra 1 is added to the need", |ahead, room| ahead - room + 1),
    ("off-by-one", "an extra 1 is subtracted from the need", |ahead, room| ahead - room - 1),
];

/// These replace both the sum and the floor. They limit the health after a room, not before it, as
/// a search from the first room does.
#[rustfmt::skip]
const EARLY_FLOORS: [Entry<Combine>; 3] = [
    ("need-not-floored", "the floor at 1 is applied before the room is subtracted", |ahead, room| ahead.max(1) - room),
    ("zero-is-alive", "the knight may start with 0 health", |ahead, room| (ahead.max(1) - room).max(0)),
    ("off-by-one", "a knight with 1 health left is taken as dead", |ahead, room| (ahead.max(2) - room).max(1)),
];

/// The right code returns the first room's need as it is.
#[rustfmt::skip]
const ANSWERS: [Entry<Adjust>; 7] = [
    ("zero-is-alive", "the answer comes out 1 too low, so check what is returned", |need| need - 1),
    ("off-by-one", "the answer comes out 1 too high, so check what is returned", |need| need + 1),
    ("off-by-one", "the answer comes out 2 too low, so check what is returned", |need| need - 2),
    ("off-by-one", "the answer comes out 2 too high, so check what is returned", |need| need + 2),
    // The first two are `1 - entry` and `-entry` in a table that holds each need minus 1.
    ("need-sign", "the first room's entry is returned with the wrong sign", |need| 2 - need),
    ("need-sign", "the first room's entry is returned with the wrong sign", |need| 1 - need),
    ("need-sign", "the first room's entry is returned with the wrong sign", |need| -need),
];

/// The slips in the first room, in the last room's starting value, and in what is returned.
fn at_the_ends() -> Vec<Slip> {
    let mut slips = vec![
        Slip::new("final-sum-only", "the floor at 1 is applied to the answer alone", |table| {
            change_rules(table, Scope::EVERYWHERE, |rule| rule.floor = |need| need);
            table.floors_answer = true;
        }),
        Slip::new("end-room-left-out", "the first room has no effect on the answer", |table| {
            table.ignores_first_room = true;
        }),
        Slip::new("end-room-left-out", "the first and last rooms have no effect", |table| {
            change_rules(table, Scope::LAST_ROOM, |rule| rule.sum = |ahead, _| ahead);
            table.ignores_first_room = true;
        }),
        Slip::new(
            "infinite-answer",
            "the last room gets no starting value, so the border's infinity reaches it",
            |table| table.exit = [INFINITY; 2],
        ),
    ];
    for (name, description, to_answer) in ANSWERS {
        slips.push(Slip::new(name, description, move |table| table.to_answer = to_answer));
    }
    for (name, exit) in [("zero-is-alive", 0), ("off-by-one", 2)] {
        let description = format!(
            "the last room is worked out as if the knight had to leave it with {exit} health, not 1"
        );
        slips.push(Slip::new(name, description, move |table| table.exit = [exit; 2]));
    }
    slips
}

fn in_the_choice() -> Vec<Slip> {
    let inside = "where there are two moves, it takes the neighbour that needs more health";
    let at_edges = "it takes the neighbour that needs more health, even if that is the border";
    let mut slips = Vec::new();
    for scope in Scope::of_lines().into_iter().filter(|scope| scope.has_place(Place::Inner)) {
        let description = if scope == Scope::of(Place::Inner) { inside } else { at_edges };
        slips.push(Slip::new("larger-neighbour", description, move |table| {
            scope.places().for_each(|place| table.choose[place as usize] = Health::max);
        }));
    }
    // One starting value next to the last room is enough for `min`, but not for `max`.
    slips.push(Slip::new("larger-neighbour", at_edges, |table| {
        table.choose = [Health::max; 4];
        table.exit[0] = INFINITY;
    }));
    let description = "a room is subtracted from the border's infinity, which overflows and then \
        wins the choice of moves";
    slips.push(Slip::new("infinity-overflow", description, |table| {
        (table.chooses_last, table.wraps) = (true, true);
    }));
    slips
}

fn at_the_border() -> Vec<Slip> {
    let mut slips = Vec::new();
    let (row, column) = (Scope::of(Place::LastRow), Scope::of(Place::LastColumn));
    let both = row.and(Place::LastColumn);
    for (edge, sides) in [(both, &MOVES[..]), (column, &[Move::Right]), (row, &[Move::Down])] {
        let description = format!(
            "a small number such as 0 or 1 is used as the need ahead {edge}, as if the knight \
             could leave through the wall"
        );
        // The border may or may not overwrite the last room's starting value.
        for (border, exit) in [(0, 1), (0, 0), (1, 1), (2, 1), (2, 2), (-1, 1), (-1, -1)] {
            slips.push(Slip::new("finite-border", &description, move |table| {
                for &side in sides {
                    table.border[side as usize] = border;
                    if exit != 1 {
                        table.exit[side as usize] = exit;
                    }
                }
            }));
        }
        if let &[side] = sides {
            let description = format!(
                "a starting value is one place away from the last room, so the knight can leave \
                 through the wall {edge}"
            );
            slips.push(Slip::new("finite-border", description, move |table| {
                table.layout.unfilled = Unfilled::Constant(INFINITY);
                table.exit_offset[side as usize] = 1;
            }));
        }
    }
    slips
}

fn in_the_floor(floors: &[Entry<Adjust>], scope: Scope) -> impl Iterator<Item = Slip> {
    floors.iter().map(move |&(name, fault, floor)| {
        Slip::new(name, format!("{fault} {scope}"), move |table| {
            change_rules(table, scope, |rule| rule.floor = floor);
        })
    })
}

fn in_the_sum(scope: Scope, separate_test: Option<Health>) -> impl Iterator<Item = Slip> {
    SUMS.into_iter().filter_map(move |(name, fault, sum)| {
        let name = match (name, scope) {
            ("room-sign", Scope::LAST_ROOM) => "last-room-sign",
            ("room-left-out", Scope::LAST_ROOM) => "end-room-left-out",
            // These give the same answers as a wrong starting value, or as a loop that skips the
            // last row or column.
            ("off-by-one", Scope::LAST_ROOM) if separate_test.is_none() => return None,
            ("room-left-out", _) if scope.has_place(Place::LastRoom) => return None,
            // The knight leaves the last room with 0 health.
            ("off-by-one", Scope::LAST_ROOM) if sum(1, 0) == 0 => "zero-is-alive",
            _ => name,
        };
        Some(Slip::new(name, format!("{fault} {scope}"), move |table| {
            change_rules(table, scope, |rule| {
                (rule.sum, rule.separate_test) = (sum, separate_test)
            });
        }))
    })
}

fn change_rules(table: &mut Table, scope: Scope, change: impl Fn(&mut Rule)) {
    for step in MOVES {
        if !scope.has_move(step) {
            // The two moves have a line of code each, so the choice comes after both.
            table.chooses_last = true;
            continue;
        }
        for place in scope.places() {
            change(&mut table.rules[place as usize][step as usize]);
        }
    }
}
