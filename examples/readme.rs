//! Runs the code in the README and in `docs/library.md` as tests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]
#![cfg_attr(doctest, doc = include_str!("../docs/library.md"))]
