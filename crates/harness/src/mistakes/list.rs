//! The known mistakes that give wrong answers, each with its name and its explanation.

use dungeon_core::Move;

use super::slips::{Access, Choice, Floor, Index, Missed, Place, Scope, Slip, Sum, Unfilled};
use super::wrong::{self, Rank, Start};
use super::{Form, Mistake};

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "low-upper-bound",
        explanation: "The answer never rises above a bound that some grids exceed, such as the top \
            of a binary search or a first \"best so far\". Every room of a route can do damage, so \
            a safe bound is one more than all the damage on any one route.",
        form: Form::LowBound,
    },
    Mistake {
        name: "forward-dp",
        explanation: "It works forwards and keeps, for each room, only the way in that has needed \
            least so far. A way in that needs more but arrives healthier can win later, so work \
            backwards from the last room, where one number is enough.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::LowThenSum, Start::Counts),
            |grid| wrong::forward(grid, Rank::LowThenSum, Start::Ignored),
            |grid| wrong::forward(grid, Rank::Low, Start::Counts),
            |grid| wrong::forward(grid, Rank::Low, Start::Ignored),
            |grid| wrong::forward(grid, Rank::EarlierLowThenSum, Start::Counts),
            |grid| wrong::forward(grid, Rank::EarlierLowThenSum, Start::Ignored),
        ]),
    },
    Mistake {
        name: "forward-dp-ties",
        explanation: "It works forwards and picks a way into each room by the health needed so \
            far, ignoring the health in hand even on a tie. No rule for keeping one way in is \
            right, so work backwards from the last room.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::EarlierLow, Start::Counts),
            |grid| wrong::forward(grid, Rank::EarlierLow, Start::Ignored),
        ]),
    },
    Mistake {
        name: "few-ways-kept",
        explanation: "It works forwards and keeps only a few ways into each room, such as the \
            safest and the richest. Any way that no other beats on both counts can win later, and \
            there can be hundreds, so work backwards from the last room, where one number is enough.",
        form: Form::FewWays,
    },
    Mistake {
        name: "largest-sum-route",
        explanation: "It follows the route with the largest sum. The starting health depends on a \
            route's lowest point, and a route with a larger sum can dip lower on the way.",
        form: Form::Versions(&[
            |grid| wrong::forward(grid, Rank::Sum, Start::Counts),
            |grid| wrong::forward(grid, Rank::SumThenLow, Start::Counts),
        ]),
    },
    Mistake {
        name: "mixed-routes",
        explanation: "It keeps each room's best sum and best low point separately. They can come \
            from different routes, and then describe a route that does not exist.",
        form: Form::Versions(&[
            |grid| {
                wrong::mixed(grid, |above, left| {
                    above.low.max(left.low).min(above.sum.max(left.sum))
                })
            },
            |grid| {
                wrong::mixed(grid, |above, left| {
                    above.low.min(above.sum).max(left.low.min(left.sum))
                })
            },
        ]),
    },
    Mistake {
        name: "final-sum-only",
        explanation: "It checks only the health with which the knight leaves the last room. The \
            knight must be alive in every room, so floor each room's need at 1, not just the \
            answer.",
        form: Form::Slip(Slip::FinalSumOnly),
    },
    Mistake {
        name: "greedy",
        explanation: "It always steps to the better of the two neighbouring rooms. A good room \
            can lead into a bad region, so compare what the rest of the route needs instead.",
        form: Form::Versions(&[wrong::greedy]),
    },
    Mistake {
        name: "need-not-floored",
        explanation: "A room's need is allowed to fall below 1. Healing cannot be borrowed before \
            it is reached, so a room's need is max(1, need ahead - room), or max(0, ...) if your \
            table holds needs less 1.",
        form: Form::Slip(Slip::Floor(Scope::EVERYWHERE, Floor::Missing)),
    },
    Mistake {
        name: "wrong-floor",
        explanation: "The floor that keeps a need from falling below 1 is wrong, as with min in \
            place of max. A room's need is max(1, need ahead - room), or max(0, ...) if your \
            table holds needs less 1.",
        form: Form::Slip(Slip::Floor(Scope::EVERYWHERE, Floor::Ceiling)),
    },
    Mistake {
        name: "zero-is-alive",
        explanation: "A knight with 0 health is taken as alive. The knight needs at least 1 \
            before and after every room, so either keep each need at 1 or more, or keep needs \
            less 1 and add 1 to the answer.",
        form: Form::Slip(Slip::AnswerPlus(-1)),
    },
    Mistake {
        name: "off-by-one",
        explanation: "A need is off by one, as when 1 is added in every room. The 1 health that \
            keeps the knight alive must be counted exactly once: after the last room, or in the \
            answer if your table holds needs less 1.",
        form: Form::Slip(Slip::ExtraAfterFloor(Scope::BEFORE_LAST_ROOM)),
    },
    Mistake {
        name: "finite-border",
        explanation: "The border outside the grid holds a small number, such as 0 or 1. If your \
            table has a border, make it infinite, except next to the last room. If the last row \
            and column have code of their own, it must use the one neighbour that is inside the \
            grid.",
        form: Form::Slip(Slip::Border { side: None, value: 0, covers_exit: false }),
    },
    Mistake {
        name: "infinite-answer",
        explanation: "The value that stands for infinity reaches the answer. Check that the last \
            room gets a starting value, that the loops and indices cover every room from the last \
            to the first, and that each room takes its better neighbour, not the border.",
        form: Form::Slip(Slip::Unseeded),
    },
    Mistake {
        name: "infinity-overflow",
        explanation: "The border holds the largest integer, and subtracting a damaging room from \
            it overflows. Choose between the two neighbours first and subtract afterwards, or use \
            a smaller infinity, such as 1000000000.",
        form: Form::Slip(Slip::Overflow),
    },
    Mistake {
        name: "larger-neighbour",
        explanation: "It takes the neighbour that needs more health. The knight chooses his own \
            route, so swap min and max where the room below is compared with the room to the \
            right.",
        form: Form::Slip(Slip::Choice(Choice::Larger)),
    },
    Mistake {
        name: "room-sign",
        explanation: "Rooms are counted with the wrong sign. A room's need is the need ahead \
            minus the room: damage raises it, and healing lowers it.",
        form: Form::Slip(Slip::Sum(Scope::EVERYWHERE, Sum::RoomAdded)),
    },
    Mistake {
        name: "last-room-sign",
        explanation: "The last room is counted with the wrong sign. Its need is max(1, 1 - room): \
            damage raises it, and healing does not.",
        form: Form::Slip(Slip::Sum(Scope::LAST_ROOM, Sum::RoomAdded)),
    },
    Mistake {
        name: "need-sign",
        explanation: "An entry of the table is used with the wrong sign. Check whether your table \
            holds needs, which are positive, or lowest sums, which are negative, and keep to that \
            wherever an entry is read.",
        form: Form::Slip(Slip::AnswerNegated(2)),
    },
    Mistake {
        name: "end-room-left-out",
        explanation: "The first or the last room has no effect on the answer. The first and the \
            last room change the knight's health, like any other.",
        form: Form::Slip(Slip::FirstRoomLeftOut),
    },
    Mistake {
        name: "room-left-out",
        explanation: "Some rooms only pass on the need ahead. Every room on a route changes the \
            knight's health, so subtract the room from the need ahead.",
        form: Form::Slip(Slip::Sum(Scope::BEFORE_LAST_ROOM, Sum::RoomLeftOut)),
    },
    Mistake {
        name: "rooms-skipped",
        explanation: "Some entries of the table are never filled, or never used. Every room must \
            be worked out, from the last one back to [0][0], so check where the work starts and \
            where it ends.",
        form: Form::Slip(Slip::Missed(
            Scope::of(Place::LastColumn),
            Missed::First(Move::Down),
            Unfilled::Constant(0),
        )),
    },
    Mistake {
        name: "wrong-index",
        explanation: "The table or the grid is used with a wrong index. The entry at [r][c] comes \
            from the room at [r][c] and the entries at [r+1][c] and [r][c+1].",
        form: Form::Slip(Slip::Misindexed(
            Scope::of(Place::Inner),
            Access::Down,
            [Index::Row(1), Index::Column(1)],
            Unfilled::Constant(0),
        )),
    },
    Mistake {
        name: "square-only",
        explanation: "It is right on square grids, but often wrong on others. Look for a place \
            where the number of rows is used for the number of columns, or the other way round.",
        form: Form::SquareOnly,
    },
    Mistake {
        name: "first-visit-bfs",
        explanation: "The search keeps the first visit to each room. A later visit can arrive \
            healthier, so keep the best health for each room instead of a visited flag.",
        form: Form::FirstVisit,
    },
    Mistake {
        name: "small-infinity",
        explanation: "The value that stands for infinity is smaller than some real needs, so it \
            wins a minimum that it should lose. Use the largest value of the type.",
        form: Form::SmallInfinity,
    },
    Mistake {
        name: "32-bit-overflow",
        explanation: "It computes in 32 bits, which is enough only within LeetCode's limits. Two \
            rooms of -2000000000 need 4000000001, so use 64 bits, for the result too.",
        form: Form::Narrow,
    },
];
