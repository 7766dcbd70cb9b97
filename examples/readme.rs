//! Runs the README's examples as tests.
#![cfg_attr(doctest, doc = include_str!("../README.md"))]
