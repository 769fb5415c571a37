//! The settings screen, and the settings that change the look.

use slint::ComponentHandle;

use super::{
    Link,
    convert::{index, place, refill},
    game::choice_line,
    ui::{self, AppWindow, Setting, SettingsAdapter, Theme},
};
use crate::{
    app::{App, Event},
    deal::GameKind,
    language::Language,
    player::{Appearance, Pace, PegSigns, TextSize},
};

// In the order of their controls.
const APPEARANCES: [Appearance; 3] = [Appearance::System, Appearance::Light, Appearance::Dark];
const PEG_SIGNS: [PegSigns; 2] = [PegSigns::Digits, PegSigns::Shapes];
const CONTRASTS: [bool; 2] = [false, true];
const ON_OFF: [bool; 2] = [true, false];
const PACES: [Pace; 4] = [Pace::Quick, Pace::Calm, Pace::Slow, Pace::NextTap];

pub fn connect(window: &AppWindow, link: &Link, has_sound: bool) {
    let (link, adapter) = (link.clone(), window.global::<SettingsAdapter>());
    adapter.set_has_sound(has_sound);
    adapter.on_set(move |setting, option| {
        link.send_from(|app| {
            let (mut settings, option) = (app.settings().clone(), index(option));
            match setting {
                Setting::Appearance => settings.appearance = *APPEARANCES.get(option)?,
                Setting::PegSigns => settings.peg_signs = *PEG_SIGNS.get(option)?,
                Setting::Motion => settings.motion = *ON_OFF.get(option)?,
                Setting::CoachMode => settings.coach_mode = *ON_OFF.get(option)?,
                Setting::TextSize => settings.text_size = *TextSize::ALL.get(option)?,
                Setting::Contrast => settings.high_contrast = *CONTRASTS.get(option)?,
                Setting::Sound => settings.sound = *ON_OFF.get(option)?,
                Setting::Language => return Some(Event::ChooseLanguage(*languages().get(option)?)),
                Setting::Pace => settings.pace = *PACES.get(option)?,
            }
            Some(Event::EditSettings(settings))
        });
    });
}

/// The system's, then each by its name.
fn languages() -> Vec<Option<Language>> {
    [None].into_iter().chain(Language::ALL.map(Some)).collect()
}

pub fn show(window: &AppWindow, app: &App) {
    let settings = app.settings();
    let theme = window.global::<Theme>();
    theme.set_appearance(match settings.appearance {
        Appearance::System => ui::Appearance::System,
        Appearance::Light => ui::Appearance::Light,
        Appearance::Dark => ui::Appearance::Dark,
    });
    theme.set_high_contrast(settings.high_contrast);
    theme.set_text_scale(settings.text_size.factor());
    theme.set_motion(settings.motion);
    theme.set_shapes(settings.peg_signs == PegSigns::Shapes);

    let adapter = window.global::<SettingsAdapter>();
    adapter.set_appearance(place(&APPEARANCES, &settings.appearance));
    adapter.set_peg_signs(place(&PEG_SIGNS, &settings.peg_signs));
    adapter.set_motion(place(&ON_OFF, &settings.motion));
    adapter.set_coach_mode(place(&ON_OFF, &settings.coach_mode));
    adapter.set_language(place(&languages(), &app.chosen_language()));
    adapter.set_text_size(place(&TextSize::ALL, &settings.text_size));
    adapter.set_contrast(place(&CONTRASTS, &settings.high_contrast));
    adapter.set_sound(place(&ON_OFF, &settings.sound));
    adapter.set_pace(place(&PACES, &settings.pace));
    let rules = GameKind::ALL.map(|kind| choice_line(settings.last_choice(kind)));
    adapter.set_last_rules(refill(adapter.get_last_rules(), rules));
}
