//! Sentences about the game.
