//! The settings screen, and the settings that change the look.

use slint::{ComponentHandle, SharedString};

use crate::{
    app::App,
    gui::{
        convert::byte,
        link::Link,
        ui::{self, AppWindow, SettingsAdapter, Theme},
    },
    language::Language,
    player::{Appearance, Pace, PegSigns, Setting, Settings, TextSize},
};

pub fn connect(window: &AppWindow, link: &Link) {
    let adapter = window.global::<SettingsAdapter>();
    adapter.on_set_language(link.mapper(|code: SharedString| Setting::Language(code.parse().ok())));
    adapter.on_set_text_size(link.mapper(|percent| {
        Setting::TextSize(TextSize::try_from(byte(percent)).unwrap_or_default())
    }));
    adapter.on_set_appearance(link.mapper(|appearance| {
        Setting::Appearance(match appearance {
            ui::Appearance::System => Appearance::System,
            ui::Appearance::Light => Appearance::Light,
            ui::Appearance::Dark => Appearance::Dark,
        })
    }));
    adapter.on_set_high_contrast(link.mapper(Setting::HighContrast));
    adapter.on_set_shapes(link.mapper(|shapes| {
        Setting::PegSigns(if shapes { PegSigns::Shapes } else { PegSigns::Digits })
    }));
    adapter.on_set_motion(link.mapper(Setting::Motion));
    adapter.on_set_muted(link.mapper(Setting::Muted));
    adapter.on_set_speaks(link.mapper(Setting::Speaks));
    adapter.on_set_pace(link.mapper(|pace| {
        Setting::Pace(match pace {
            ui::Pace::Quick => Pace::Quick,
            ui::Pace::Calm => Pace::Calm,
            ui::Pace::Slow => Pace::Slow,
            ui::Pace::NextTap => Pace::NextTap,
        })
    }));
    adapter.on_set_coach_mode(link.mapper(Setting::CoachMode));
}

pub fn show(window: &AppWindow, app: &App) {
    // Every field is named, so that the compiler points here when there is a new one.
    let Settings {
        appearance,
        peg_signs,
        motion,
        pace,
        coach_mode,
        language: _,
        text_size,
        high_contrast,
        muted,
        speaks,
    } = *app.settings();
    let theme = window.global::<Theme>();
    theme.set_appearance(match appearance {
        Appearance::System => ui::Appearance::System,
        Appearance::Light => ui::Appearance::Light,
        Appearance::Dark => ui::Appearance::Dark,
    });
    theme.set_high_contrast(high_contrast);
    theme.set_text_scale(text_size.factor());
    theme.set_motion(motion);
    theme.set_shapes(peg_signs == PegSigns::Shapes);

    let adapter = window.global::<SettingsAdapter>();
    adapter.set_language(app.chosen_language().map_or("", Language::code).into());
    adapter.set_text_size(text_size.percent().into());
    adapter.set_muted(muted);
    adapter.set_speaks(speaks);
    adapter.set_coach_mode(coach_mode);
    adapter.set_pace(match pace {
        Pace::Quick => ui::Pace::Quick,
        Pace::Calm => ui::Pace::Calm,
        Pace::Slow => ui::Pace::Slow,
        Pace::NextTap => ui::Pace::NextTap,
    });
}
