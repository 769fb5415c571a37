//! The settings that come from the command line and the system, over those of the profile.

use super::request::Launch;
use crate::{
    language::Language,
    player::{Setting, Settings},
};

#[derive(Clone, Debug)]
pub struct RunSettings {
    touch: bool,
    kiosk: bool,
    is_public: bool,
    /// From `--lang`, until a language is chosen in the settings.
    given_language: Option<Language>,
    system_language: Language,
}

impl RunSettings {
    pub fn new(launch: &Launch) -> Self {
        Self {
            touch: launch.touch,
            kiosk: launch.kiosk,
            is_public: launch.is_public(),
            given_language: launch.language,
            system_language: launch.system_language,
        }
    }

    pub fn handle(&mut self, setting: Setting, settings: &mut Settings) {
        if matches!(setting, Setting::Language(_)) {
            self.given_language = None;
        }
        settings.set(setting);
    }

    pub fn touch(&self) -> bool {
        self.touch
    }

    pub fn kiosk(&self) -> bool {
        self.kiosk
    }

    pub fn is_public(&self) -> bool {
        self.is_public
    }

    /// `None` follows the system's language.
    pub fn chosen_language(&self, settings: &Settings) -> Option<Language> {
        self.given_language.or(settings.language)
    }

    pub fn language(&self, settings: &Settings) -> Language {
        self.chosen_language(settings).unwrap_or(self.system_language)
    }
}
