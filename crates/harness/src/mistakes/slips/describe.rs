//! The name of the mistake that a slip belongs to, and a sentence that says where it is.
//!
//! The answers do not show whether a table holds needs, needs less 1, or their negatives. So each
//! sentence speaks of needs, and quotes no code that only some of those tables would have.

use dungeon_core::Move;

use super::scope::{Place, Scope};
use super::slip::Slip;
use super::table::{Access, Choice, Floor, Missed, Sum};

impl Slip {
    /// The name of its [`Mistake`](crate::Mistake).
    pub fn name(self) -> &'static str {
        match self {
            Self::Border { .. } => "finite-border",
            Self::Unseeded => "infinite-answer",
            Self::Overflow => "infinity-overflow",
            Self::Choice(_) | Self::LargerWithOneExit => "larger-neighbour",
            Self::FinalSumOnly => "final-sum-only",
            Self::Floor(_, Floor::Missing | Floor::TooEarly) => "need-not-floored",
            Self::Floor(_, Floor::At { limit: 0, .. } | Floor::At { value: 0, .. })
            | Self::Exit(0)
            | Self::AnswerPlus(-1) => "zero-is-alive",
            Self::Floor(..) => "wrong-floor",
            Self::Sum(Scope::LAST_ROOM, Sum::RoomLeftOut)
            | Self::FirstRoomLeftOut
            | Self::EndRoomsLeftOut => "end-room-left-out",
            Self::Sum(_, Sum::RoomLeftOut) => "room-left-out",
            Self::Sum(_, Sum::AheadNegated) | Self::AnswerNegated(_) => "need-sign",
            Self::Sum(Scope::LAST_ROOM, _) => "last-room-sign",
            Self::Sum(..) => "room-sign",
            Self::Exit(_) | Self::AnswerPlus(_) | Self::Extra(..) | Self::ExtraAfterFloor(_) => {
                "off-by-one"
            }
            Self::Missed(..) | Self::EndsBefore(_) | Self::AnswerAfter(_) => "rooms-skipped",
            Self::Misindexed(..) => "wrong-index",
        }
    }

    /// What is wrong and where, as a clause with no capital and no full stop.
    pub fn describe(self) -> String {
        match self {
            Self::Border { side, .. } => {
                let edge = side.map_or(Scope::of(Place::LastRow).and(Place::LastColumn), |step| {
                    Scope::of(Place::with_only(other(step)))
                });
                format!(
                    "{edge}, a small number such as 0 or 1 is used as the need ahead, as if the \
                     knight could leave through the wall"
                )
            }
            Self::Exit(value) => format!(
                "the last room is worked out as if the knight had to leave it with {value} health, \
                 not 1"
            ),
            Self::Unseeded => {
                "the last room gets no starting value, so the border's infinity reaches it".into()
            }
            Self::Overflow => "a room is subtracted from the border's infinity, which overflows \
                and then wins the choice of moves"
                .into(),
            Self::Choice(Choice::LargerEvenIfBorder) | Self::LargerWithOneExit => {
                "it takes the neighbour that needs more health, even where that is the border's \
                 infinity"
                    .into()
            }
            Self::Choice(_) => {
                "where there are two moves, it takes the neighbour that needs more health".into()
            }
            Self::Floor(scope, floor) => describe_floor(scope, floor),
            Self::FinalSumOnly => "the floor at 1 is applied to the answer alone".into(),
            Self::Sum(scope, sum) => describe_sum(scope, sum),
            Self::FirstRoomLeftOut => "the first room has no effect on the answer".into(),
            Self::EndRoomsLeftOut => {
                "the first room and the last have no effect on the answer".into()
            }
            Self::Extra(scope, ..0) => format!("an extra 1 is subtracted from the need {scope}"),
            Self::Extra(scope, _) | Self::ExtraAfterFloor(scope) => {
                format!("an extra 1 is added to the need {scope}")
            }
            Self::AnswerPlus(plus) => {
                let way = if plus < 0 { "low" } else { "high" };
                format!("every answer is {} too {way}, so check what is returned", plus.abs())
            }
            Self::AnswerNegated(_) => {
                "the first room's entry is returned with the wrong sign".into()
            }
            Self::AnswerAfter(step) => format!(
                "the first {} is never used: a loop stops before it, or the wrong entry is returned",
                line(step)
            ),
            Self::EndsBefore(step) => format!(
                "the last {} is never used, because the work starts one {0} too soon",
                line(step)
            ),
            Self::Missed(scope, missed, _) => describe_missed(scope, missed),
            Self::Misindexed(scope, access, ..) => {
                let fault = match access {
                    // The answers often do not show which neighbour it is.
                    Access::Right | Access::Down => "a neighbour's need is read from",
                    Access::Room => "the room's value is read from",
                    Access::Result => "the need is stored at",
                };
                format!("{scope}, {fault} the wrong position")
            }
        }
    }
}

fn describe_floor(scope: Scope, floor: Floor) -> String {
    match floor {
        Floor::Missing => format!("the floor at 1 is missing {scope}"),
        Floor::TooEarly => "the floor at 1 is applied before the room is subtracted".into(),
        Floor::Ceiling => format!("{scope}, the need is capped at 1 instead of being raised to 1"),
        Floor::Absolute => format!("{scope}, an absolute value is used in place of the floor at 1"),
        Floor::At { limit, value } if limit == value => {
            let way = if value < 1 { "low" } else { "high" };
            format!("{scope}, the floor is 1 too {way}: the smallest need is {value}, not 1")
        }
        Floor::At { limit: 0, .. } => {
            format!("{scope}, the floor's test lets a need of exactly 0 through")
        }
        Floor::At { limit, value } => {
            format!("{scope}, a need of {} or less is replaced by {value}", limit - 1)
        }
    }
}

fn describe_sum(scope: Scope, sum: Sum) -> String {
    let fault = match sum {
        Sum::RoomAdded => "the room's value has the wrong sign, so healing hurts and damage heals",
        Sum::RoomAbsolute => "healing is counted as damage",
        Sum::RoomLeftOut => "the room's value has no effect on its need",
        Sum::Reversed => "the subtraction is backwards: the need ahead is taken from the room",
        Sum::AheadNegated => "the neighbour's entry has the wrong sign",
        Sum::Right => unreachable!("it is no slip"),
    };
    format!("{scope}, {fault}")
}

fn describe_missed(scope: Scope, missed: Missed) -> String {
    match missed {
        Missed::All => format!("no need is stored {scope}"),
        Missed::First(_) if scope == Scope::EVERYWHERE => {
            "a loop ends before it reaches the first room".into()
        }
        Missed::First(_) if scope.has_place(Place::Inner) => {
            format!("{scope}, a loop ends before it reaches the first room")
        }
        Missed::First(step) => format!("{scope}, the loop ends before {} 0", line(step)),
        Missed::SecondLast(step) => {
            format!("{scope}, a loop skips the second to last {}", line(step))
        }
    }
}

/// What `step` moves to the next of.
fn line(step: Move) -> &'static str {
    if step == Move::Down { "row" } else { "column" }
}

fn other(step: Move) -> Move {
    if step == Move::Down { Move::Right } else { Move::Down }
}
