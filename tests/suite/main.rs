//! All tests, as one program, so that the library is linked once.

#[path = "../support/mod.rs"]
mod support;

mod coach_commands;
mod command_line;
mod drawings;
mod languages;
mod own_decks;
mod repository;
mod screenshots;
mod sounds;
mod stats_command;
mod ui_bin;
mod ui_card_modes;
mod ui_cards;
mod ui_choosing;
mod ui_coach;
mod ui_duel;
mod ui_editor;
mod ui_family;
mod ui_focus;
mod ui_hints;
mod ui_legibility;
mod ui_lock;
mod ui_look;
mod ui_mastermind;
mod ui_notices;
mod ui_players;
mod ui_practice;
mod ui_puzzles;
mod ui_random;
mod ui_records;
mod ui_repaints;
mod ui_review;
mod ui_shell;
mod ui_ten_colours;
mod ui_touch;
mod ui_walk;
