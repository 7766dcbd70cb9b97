//! The known mistakes that give wrong answers, each with its name and its explanation.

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
        form: Form::Slips,
    },
    Mistake {
        name: "greedy",
        explanation: "It always steps to the better of the two neighbouring rooms. A good room \
            can lead into a bad region, so compare what the rest of the route needs instead.",
        form: Form::Versions(&[wrong::greedy]),
    },
    Mistake {
        name: "need-not-floored",
        explanation: "A room's need is allowed to fall below 1. Healing cannot be used before it \
            is reached, so a room's need is max(1, need ahead - room). If you add 1 to the answer \
            at the end, the floor is 0 instead.",
        form: Form::Slips,
    },
    Mistake {
        name: "wrong-floor",
        explanation: "The floor that keeps a need from falling below 1 is wrong, as with min in \
            place of max. A room's need is max(1, need ahead - room). If you add 1 to the answer \
            at the end, the floor is 0 instead.",
        form: Form::Slips,
    },
    Mistake {
        name: "zero-is-alive",
        explanation: "A knight with 0 health is taken as alive. The knight needs at least 1 before \
            and after every room, so either keep each need at 1 or more, or keep each entry at 0 \
            or more and add 1 to the answer.",
        form: Form::Slips,
    },
    Mistake {
        name: "off-by-one",
        explanation: "A need is off by one, as when 1 is added in every room. The 1 health that \
            keeps the knight alive must be counted exactly once: either after the last room, or in \
            the answer.",
        form: Form::Slips,
    },
    Mistake {
        name: "finite-border",
        explanation: "A small number, such as a border of 0 or 1, is used as the need beyond the \
            edge of the grid. If your table has a border, make it infinite, except next to the \
            last room. If the last row and column have code of their own, it must use the one \
            neighbour that is inside the grid.",
        form: Form::Slips,
    },
    Mistake {
        name: "infinite-answer",
        explanation: "Infinity, or a very large number, reaches the answer. Check that min and max \
            are not swapped where the two neighbours are compared, that each loop runs from the \
            last index to 0, that the last room gets a starting value, and that each index is \
            right. In a binary search, check why no health passes the test.",
        form: Form::Slips,
    },
    Mistake {
        name: "infinity-overflow",
        explanation: "The border holds the largest integer, and subtracting a damaging room from \
            it overflows. Choose between the two neighbours first and subtract afterwards, or use \
            a smaller infinity, such as 1000000000.",
        form: Form::Slips,
    },
    Mistake {
        name: "larger-neighbour",
        explanation: "It takes the neighbour that needs more health. The knight chooses his own \
            route, so swap min and max where the room below is compared with the room to the \
            right.",
        form: Form::Slips,
    },
    Mistake {
        name: "room-sign",
        explanation: "Rooms are counted with the wrong sign. A room's need is the need ahead \
            minus the room: damage raises it, and healing lowers it.",
        form: Form::Slips,
    },
    Mistake {
        name: "last-room-sign",
        explanation: "The last room is counted with the wrong sign. Its need is max(1, 1 - room): \
            damage raises it, and healing does not.",
        form: Form::Slips,
    },
    Mistake {
        name: "need-sign",
        explanation: "An entry of the table is used with the wrong sign. Check whether your table \
            holds needs, which are positive, or lowest sums, which are negative, and keep to that \
            wherever an entry is read.",
        form: Form::Slips,
    },
    Mistake {
        name: "end-room-left-out",
        explanation: "The first or the last room has no effect on the answer. The first and the \
            last room change the knight's health, like any other.",
        form: Form::Slips,
    },
    Mistake {
        name: "room-left-out",
        explanation: "Some rooms only pass on the need ahead. Every room on a route changes the \
            knight's health, so subtract the room from the need ahead.",
        form: Form::Slips,
    },
    Mistake {
        name: "rooms-skipped",
        explanation: "Some rooms are not counted, as when a loop skips them. Every room must be \
            worked out from its neighbours, from the last one back to [0][0], so check where each \
            loop or recursion starts and ends.",
        form: Form::Slips,
    },
    Mistake {
        name: "wrong-index",
        explanation: "The table or the grid is used with a wrong index. The entry at [r][c] comes \
            from the room at [r][c] and the entries at [r+1][c] and [r][c+1].",
        form: Form::Slips,
    },
    Mistake {
        name: "square-only",
        explanation: "It is right on square grids, but often wrong on others. Look for a place \
            where rows and columns are mixed up: in a size, in a loop's limit or in an index.",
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
