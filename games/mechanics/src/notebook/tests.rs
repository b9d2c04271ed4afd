//! The table of trials in the game.
