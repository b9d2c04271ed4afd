//! The views, driven with no display.

mod access;
mod console;
mod contrast;
mod daily_sudoku;
mod keeping;
mod keyboard;
mod lab;
mod lab_use;
mod mechanics;
mod no_english;
mod pairs;
mod pairs_decks;
mod random;
mod rig;
mod romanian;
mod screens;
mod settings;
mod sudoku;
mod time;
mod touch;
