//! The slips in loops and indices. What they do depends on the table's layout.

use std::sync::LazyLock;

use dungeon_core::Move;

use super::scope::{MOVES, Place, Scope};
use super::slip::Slip;
use super::table::{Access, Combine, Index, Loop};

pub static SLIPS: LazyLock<Vec<Slip>> = LazyLock::new(|| {
    let mut slips = Vec::from_iter(MOVES.into_iter().flat_map(in_the_size));
    slips.extend([one_move("right", |right, _| right), one_move("down", |_, down| down)]);
    slips.extend(loops().flat_map(|(scope, axis)| skipping_rooms(scope, axis)));
    let unfilled = "no need is stored for the last room".to_owned();
    slips.push(in_loop("rooms-skipped", unfilled, (Scope::LAST_ROOM, Move::Down, NEVER_RUNS)));
    slips.extend(Scope::of_lines().into_iter().flat_map(in_indices));
    slips.extend(loops().map(|(scope, axis)| running_on(scope, axis)));
    slips
});

const NEVER_RUNS: Loop = Loop { lowest: isize::MAX, ..Loop::RIGHT };

/// The loops that solutions have, each over the rows (`Down`) or the columns of a scope. The narrow
/// ones come first, since they say more about where to look.
fn loops() -> impl Iterator<Item = (Scope, Move)> {
    let edges = MOVES.map(|axis| (Scope::of(Place::with_only(axis)), axis));
    let both_axes = |scope| MOVES.map(|axis| (scope, axis));
    (edges.into_iter().chain(both_axes(Scope::of(Place::Inner))))
        .chain(edges.map(|(edge, axis)| (edge.and(Place::Inner), axis)))
        .chain(Scope::WHOLE_LOOPS.into_iter().flat_map(both_axes))
}

/// What `axis` moves to the next of.
fn line(axis: Move) -> &'static str {
    if axis == Move::Down { "row" } else { "column" }
}

/// The slips that leave out whole rows, or whole columns.
fn in_the_size(axis: Move) -> [Slip; 3] {
    let (line, second) = (line(axis), if axis == Move::Down { (1, 0) } else { (0, 1) });
    let no_first = format!(
        "the first {line} is not counted: a loop ends before it, or the wrong entry is returned"
    );
    let no_last = format!("the last {line} is not counted, as if the grid ended one {line} early");
    let only_first = format!(
        "only the first {line} is counted: the neighbour in the next {line} is never read, or is \
         read with a wrong index"
    );
    [
        Slip::new("rooms-skipped", no_first, move |table| table.answer_at = second),
        Slip::new("rooms-skipped", no_last, move |table| {
            table.length[axis as usize] = |len| len - 1
        }),
        Slip::new("rooms-skipped", only_first, move |table| table.length[axis as usize] = |_| 1),
    ]
}

fn one_move(way: &str, choose: Combine) -> Slip {
    let description = format!("where there are two moves, only the move {way} is counted");
    Slip::new("rooms-skipped", description, move |table| {
        table.choose[Place::Inner as usize] = choose
    })
}

/// The slips that make a loop miss some rooms. Other code can lose the same rooms, so the loop is
/// given only as the likely cause.
fn skipping_rooms(scope: Scope, axis: Move) -> [Slip; 5] {
    let line = line(axis);
    [
        ("a loop ends too soon", Loop { lowest: 1, ..Loop::RIGHT }),
        ("a loop ends too soon", Loop { lowest: 2, ..Loop::RIGHT }),
        ("no loop reaches them", NEVER_RUNS),
        (&format!("a loop starts at the wrong {line}"), Loop { skip: 1, ..Loop::RIGHT }),
        (&format!("a loop skips every second {line}"), Loop { step: 2, ..Loop::RIGHT }),
    ]
    .map(|(cause, wrong)| {
        let place = if Scope::WHOLE_LOOPS.contains(&scope) { "" } else { &format!(" {scope}") };
        let description = format!("some rooms are not counted{place}, as if {cause}");
        in_loop("rooms-skipped", description, (scope, axis, wrong))
    })
}

fn running_on(scope: Scope, axis: Move) -> Slip {
    let line = line(axis);
    let description =
        format!("{scope}, a loop goes on to {line} -1, which is the last {line} again");
    in_loop("wrong-index", description, (scope, axis, Loop { lowest: -1, ..Loop::RIGHT }))
}

fn in_loop(name: &'static str, description: String, wrong: (Scope, Move, Loop)) -> Slip {
    Slip::new(name, description, move |table| table.wrong_loop = Some(wrong))
}

/// The slips in the indices of the line of code that works out the needs in `scope`.
fn in_indices(scope: Scope) -> Vec<Slip> {
    let mut accesses = Vec::new();
    for (step, access) in [(Move::Right, Access::Right), (Move::Down, Access::Down)] {
        if scope.has_place(Place::Inner) || scope.has_place(Place::with_only(step)) {
            // The answers often do not show which neighbour it is.
            accesses.push((access, "a neighbour's need is read from"));
        }
    }
    accesses.push((Access::Room, "the room's value is read from"));
    accesses.push((Access::Result, "the need is stored at"));

    let mut slips = Vec::new();
    for (access, fault) in accesses {
        let [row, column] = access.indices();
        let in_row = wrong_indices(row).map(|wrong| [wrong, column]);
        let in_column = wrong_indices(column).map(|wrong| [row, wrong]);
        for indices in in_row.chain(in_column).chain([[column, row]]) {
            let description = format!("{fault} the wrong position {scope}");
            slips.push(Slip::new("wrong-index", description, move |table| {
                table.wrong_access = Some((scope, access, indices));
            }));
        }
    }
    slips
}

/// `index` with its constant off by one or negated, with the other loop's variable, or as 0.
fn wrong_indices(index: Index) -> impl Iterator<Item = Index> {
    use Index::{Column, Row, Zero};
    let others = match index {
        Row(plus) => [Row(plus - 1), Row(plus + 1), Row(-plus), Column(plus), Zero],
        Column(plus) => [Column(plus - 1), Column(plus + 1), Column(-plus), Row(plus), Zero],
        Zero => unreachable!("a right index has a loop variable"),
    };
    others.into_iter().filter(move |&other| other != index)
}
