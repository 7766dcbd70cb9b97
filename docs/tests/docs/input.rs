//! Each example in `input.md` is read as the page says.

use dungeon_formats::Reader;

const PAGE: &str = include_str!("../../input.md");

#[test]
fn the_examples_are_true() {
    let examples = Vec::from_iter(PAGE.lines().filter_map(|line| line.strip_prefix("   - `")));
    assert!(examples.len() >= 7, "each rule has an example");
    for example in examples {
        let (text, claim) = example.split_once("` is ").unwrap();
        let outcome = Reader::default().read(text.replace('⏎', "\n").as_bytes());
        assert_eq!(outcome.is_err(), claim.starts_with("refused"), "{example}");
        let found = outcome.iter().flat_map(|it| it.grids()).map(|grid| grid.to_string());
        let claimed = claim.split('`').filter(|code| code.starts_with("[["));
        assert_eq!(Vec::from_iter(found), Vec::from_iter(claimed), "{example}");
    }
}
