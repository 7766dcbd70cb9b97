//! One tile in each kind of lanes: its edges, its turns and its overflows.

use dungeon_core::{Grid, INFINITE};
use fearless_simd::{Simd, dispatch, i32x8, i32x16, i64x8};

use super::{DRAIN, EXTREMES, TIES, levels, random};
use crate::Slack;
use crate::lanes::{MAX_LANES, Overflow};
use crate::layout::SHORT_SEGMENT;
use crate::region::Region;
use crate::tile::{Edges, Solved, WIDTH_UNIT, attempt};

type Attempt<S> = fn(S, Region<'_>, &mut Option<Edges<'_>>) -> Result<Solved, Overflow>;

/// The edges after a tile, and its turns row by row. Only the edges remain of an overflow.
#[derive(Clone, Debug, PartialEq)]
struct Outcome {
    bottom: Vec<Slack>,
    right: Vec<Slack>,
    turns: Option<Vec<bool>>,
}

/// Edges from `base` up, with no turns yet.
fn before(region: Region, base: Slack) -> Outcome {
    let edge = |len: usize| Vec::from_iter((0..len as Slack).map(|i| base + i * 7919 % 5));
    let mut bottom = edge(region.width);
    bottom[0] = INFINITE;
    Outcome { bottom, right: edge(region.height), turns: None }
}

fn by_the_recurrence(region: Region, base: Slack) -> Outcome {
    let Outcome { mut bottom, mut right, .. } = before(region, base);
    let mut turns = vec![false; region.height * region.width];
    for r in (0..region.height).rev() {
        for c in (0..region.width).rev() {
            turns[r * region.width + c] = bottom[c] < right[r];
            let room = Slack::from(region.rooms[region.origin + r * region.stride + c]);
            right[r] = (bottom[c].min(right[r]) - room).max(0);
            bottom[c] = right[r];
        }
    }
    Outcome { bottom, right, turns: Some(turns) }
}

/// What each kind of lanes makes of the tile, the four of 32 bits first.
fn in_each_kind<S: Simd>(simd: S, region: Region, base: Slack) -> [Outcome; 5] {
    let kinds: [[Attempt<S>; 2]; 5] = [
        [attempt::<S, i32x8<S>, 1, false>, attempt::<S, i32x8<S>, 1, true>],
        [attempt::<S, i32x8<S>, 2, false>, attempt::<S, i32x8<S>, 2, true>],
        [attempt::<S, i32x16<S>, 1, false>, attempt::<S, i32x16<S>, 1, true>],
        [attempt::<S, i32x16<S>, 2, false>, attempt::<S, i32x16<S>, 2, true>],
        [attempt::<S, i64x8<S>, 1, false>, attempt::<S, i64x8<S>, 1, true>],
    ];
    kinds.map(|without_and_with_turns| {
        let [(plain, _), (outcome, solved)] = without_and_with_turns.map(|attempt| {
            let mut outcome = before(region, base);
            let edges = Edges { bottom: &mut outcome.bottom, right: &mut outcome.right };
            let solved = attempt(simd, region, &mut Some(edges));
            (outcome, solved)
        });
        assert_eq!(plain, outcome);
        let rooms = (0..region.height).flat_map(|r| (0..region.width).map(move |c| (r, c)));
        let turns = solved.ok().map(|solved| rooms.map(solved.turns_down()).collect());
        Outcome { turns, ..outcome }
    })
}

#[test]
fn every_ramp_and_overhang_matches_the_recurrence() {
    let longest_ramps = 2 * MAX_LANES + 3;
    let ramps = (1..=longest_ramps).flat_map(|h| [4, 13, 32, 50, WIDTH_UNIT].map(|w| (h, w)));
    let widths = (1..=2 * WIDTH_UNIT + 1).chain([MAX_LANES * SHORT_SEGMENT + 1]);
    let overhangs = widths.flat_map(|w| [1, 2, longest_ramps].map(|h| (h, w)));

    for (height, width) in ramps.chain(overhangs) {
        // The tile is in the grid's top left corner, or has rows above it and below.
        for (margin, range, base) in [(0, TIES, 0), (40, DRAIN, 0), (0, EXTREMES, 1 << 33)] {
            let grid = random((height + 2 * margin, width.max(4)), range, 0);
            let region = Region::new(&grid, (margin, 0), (height, width));
            let expected = by_the_recurrence(region, base);
            for level in levels() {
                let outcomes = dispatch!(level, simd => in_each_kind(simd, region, base));
                for (kind, mut outcome) in outcomes.into_iter().enumerate() {
                    let case = format!("{height}x{width} {range:?}, kind {kind}, {level:?}");
                    if range == EXTREMES && kind < 4 {
                        assert_eq!(outcome, before(region, base), "{case}");
                        continue;
                    }
                    if width % WIDTH_UNIT != 0 {
                        outcome.right.clone_from(&expected.right);
                    }
                    assert_eq!(outcome, expected, "{case}");
                }
            }
        }
    }
}

#[test]
fn an_overflow_in_any_lane_of_any_row_is_seen_and_leaves_the_edges_untouched() {
    let (rows, cols) = (2 * MAX_LANES + 3, WIDTH_UNIT);
    // Every third room reaches each place of each lane's block within three rows.
    for room in (0..rows * cols).step_by(3) {
        let mut grid = Grid::from_vec(rows, cols, vec![0; rows * cols]).unwrap();
        grid[(room / cols, room % cols)] = i32::MIN;
        let region = Region::new(&grid, (0, 0), (rows, cols));
        for level in levels() {
            let [narrow @ .., wide] = dispatch!(level, simd => in_each_kind(simd, region, 0));
            assert_eq!(narrow.to_vec(), vec![before(region, 0); 4], "room {room}, {level:?}");
            assert_eq!(wide, by_the_recurrence(region, 0), "room {room}, {level:?}");
        }
    }
}
