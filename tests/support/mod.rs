//! The real UI with no display: a software window, a clock that the test moves, and
//! input as a mouse and a keyboard give it.

#![allow(dead_code, unused_imports, reason = "the tests and the benchmarks each use a part")]

mod canvas;
#[path = "../../src/test_support/folders.rs"]
mod folders;
mod fonts;
#[path = "../../src/test_support/moves.rs"]
mod moves;
mod playing;
#[path = "../../src/test_support/random.rs"]
pub mod random;
pub mod scenes;
#[path = "../../src/test_support/sweep.rs"]
mod sweep;
mod texts;
pub mod twin;

use std::{
    cell::{Cell, RefCell},
    path::{Path, PathBuf},
    rc::Rc,
    time::Duration,
};

use canvas::Canvas;
pub use canvas::save_png;
pub use folders::*;
pub use fonts::use_only_inter;
use i_slint_backend_testing::{AccessibleRole, ElementHandle, ElementRoot};
pub use moves::*;
use pegs_and_pairs::internal::{
    app::{Event, Launch},
    gui::{Gui, ui::AppWindow},
    player::{Appearance, Setting},
    session::Session,
    sound::Sound,
    store::{Disk, Media},
};
use slint::{
    ComponentHandle, LogicalPosition, PhysicalSize, Rgb8Pixel, SharedPixelBuffer, SharedString,
    platform::{
        Clipboard, Key, Platform, PointerEventButton, WindowAdapter, WindowEvent,
        software_renderer::{MinimalSoftwareWindow, RepaintBufferType},
    },
};
pub use sweep::*;

thread_local! {
    static CLIPBOARD: RefCell<String> = const { RefCell::new(String::new()) };
    pub static HAS_CLIPBOARD: Cell<bool> = const { Cell::new(true) };
    static HEARD: RefCell<Vec<Sound>> = const { RefCell::new(Vec::new()) };
    static NEWEST: RefCell<Option<Rc<MinimalSoftwareWindow>>> = const { RefCell::new(None) };
}

const STICK: &str = "STICK";

struct Headless;

impl Platform for Headless {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, slint::PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        // As a kiosk's, it has its size before it has any content.
        window.set_size(PhysicalSize::new(800, 480));
        NEWEST.set(Some(window.clone()));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        passed()
    }

    fn set_clipboard_text(&self, text: &str, _: Clipboard) {
        if HAS_CLIPBOARD.get() {
            CLIPBOARD.set(text.into());
        }
    }

    fn clipboard_text(&self, _: Clipboard) -> Option<String> {
        Some(clipboard())
    }
}

/// The sounds played since the last call.
pub fn heard() -> Vec<Sound> {
    HEARD.take()
}

pub fn clipboard() -> String {
    CLIPBOARD.with_borrow(String::clone)
}

pub fn copy(text: &str) {
    CLIPBOARD.set(text.into());
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn of(element: &ElementHandle) -> Self {
        let (at, size) = (element.absolute_position(), element.size());
        Self { x: at.x, y: at.y, width: size.width, height: size.height }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = (self.x + self.width).min(other.x + other.width) - x;
        let height = (self.y + self.height).min(other.y + other.height) - y;
        (width > 0.0 && height > 0.0).then_some(Self { x, y, width, height })
    }

    pub fn centre(self) -> LogicalPosition {
        LogicalPosition::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

pub struct Ui {
    pub gui: Rc<Gui>,
    canvas: Canvas,
    /// Last, so that it outlives the writer.
    folder: Option<tempfile::TempDir>,
}

impl Ui {
    /// The home screen at 800 × 480.
    pub fn new() -> Self {
        Self::launch(&Launch::default())
    }

    pub fn launch(launch: &Launch) -> Self {
        Self::launch_in(scratch(), launch)
    }

    fn launch_in(folder: tempfile::TempDir, launch: &Launch) -> Self {
        let mut ui = Self::of(session(folder.path(), Disk::default(), launch));
        ui.folder = Some(folder);
        ui
    }

    /// As with `--touch`.
    pub fn by_finger() -> Self {
        let folder = scratch();
        let media = Media::Only(vec![folder.path().join(STICK)]);
        Self::launch_in(folder, &Launch { touch: true, media, ..Launch::default() })
    }

    /// Returns the stick's folder. It is for a window that was made by `by_finger`.
    pub fn plug_in_stick(&self) -> PathBuf {
        let stick = self.folder.as_ref().unwrap().path().join(STICK);
        std::fs::create_dir_all(&stick).unwrap();
        stick
    }

    pub fn open(folder: &Path) -> Self {
        Self::of(open(folder))
    }

    pub fn after(event: impl Into<Event>) -> Self {
        let ui = Self::new();
        ui.send(event);
        ui
    }

    pub fn of(session: Session) -> Self {
        use_only_inter();
        // Fails only when this thread has the platform already.
        let _ = slint::platform::set_platform(Box::new(Headless));
        let gui = Gui::new(
            session,
            now,
            Box::new(|sound| HEARD.with_borrow_mut(|heard| heard.push(sound))),
        )
        .unwrap();
        gui.window().show().unwrap();
        let ui = Self { gui, canvas: Canvas::of(NEWEST.take().unwrap()), folder: None };
        ui.input(WindowEvent::WindowActiveChanged(true));
        ui
    }

    pub fn put_in_decks_folder(&self, name: &str, text: &str) {
        let decks = self.folder.as_ref().unwrap().path().join("decks");
        std::fs::create_dir_all(&decks).unwrap();
        std::fs::write(decks.join(name), text).unwrap();
    }

    pub fn send(&self, event: impl Into<Event>) {
        self.gui.dispatch(event);
        self.wait(0);
    }

    pub fn send_all<E: Into<Event>>(&self, events: impl IntoIterator<Item = E>) {
        for event in events {
            self.send(event);
        }
    }

    /// The size is in logical pixels.
    pub fn resize(&self, width: u32, height: u32, scale: u32) {
        self.input(WindowEvent::ScaleFactorChanged { scale_factor: scale as f32 });
        self.gui.window().window().set_size(PhysicalSize::new(width * scale, height * scale));
        self.wait(0);
    }

    pub fn set_dark(&self, dark: bool) {
        self.send(Setting::Appearance(if dark { Appearance::Dark } else { Appearance::Light }));
    }

    #[track_caller]
    pub fn clicks(&self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// Whether any name in view holds this text.
    pub fn says(&self, text: &str) -> bool {
        self.names().iter().any(|name| name.contains(text))
    }

    /// Whether the eye can read just this text.
    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.text == text)
    }

    #[track_caller]
    pub fn description(&self, name: &str) -> String {
        self.find(name).accessible_description().unwrap_or_default().into()
    }

    pub fn wait(&self, milliseconds: u64) {
        wait(self.gui.window(), milliseconds);
    }

    pub fn input(&self, event: WindowEvent) {
        self.gui.window().window().dispatch_event(event);
        self.wait(0);
    }

    /// Everything in view that has an accessible role.
    pub fn elements(&self) -> Vec<ElementHandle> {
        elements(self.gui.window())
    }

    /// The accessible names in view, but for the live region's.
    pub fn names(&self) -> Vec<String> {
        let named = self.elements().into_iter().filter(|element| !is_news(element));
        named.filter_map(|element| element.accessible_label()).map(String::from).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    #[track_caller]
    pub fn expect(&self, names: &[&str]) {
        let shown = self.names();
        for name in names {
            assert!(shown.iter().any(|shown| shown == name), "no {name:?} among {shown:#?}");
        }
    }

    /// The topmost element of this name.
    #[track_caller]
    pub fn find(&self, name: &str) -> ElementHandle {
        let named = |element: &ElementHandle| element.accessible_label().is_some_and(|l| l == name);
        let found =
            self.elements().into_iter().rfind(|element| named(element) && !is_news(element));
        let Some(element) = found else { panic!("no {name:?} among {:#?}", self.names()) };
        element
    }

    #[track_caller]
    pub fn area(&self, name: &str) -> Area {
        Area::of(&self.find(name))
    }

    /// What the live region says.
    pub fn news(&self) -> String {
        self.elements().into_iter().find(is_news).unwrap().accessible_label().unwrap().into()
    }

    pub fn press(&self, position: LogicalPosition) {
        self.input(WindowEvent::PointerMoved { position });
        self.input(WindowEvent::PointerPressed { position, button: PointerEventButton::Left });
    }

    pub fn release(&self, position: LogicalPosition) {
        self.input(WindowEvent::PointerReleased { position, button: PointerEventButton::Left });
    }

    /// As a player does at the end of a game.
    pub fn sit_out_the_pause(&self) {
        if self.gui.window().get_pausing() {
            self.wait(700);
        }
    }

    /// A click that takes no time.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.sit_out_the_pause();
        let centre = self.area(name).centre();
        self.press(centre);
        self.release(centre);
    }

    /// Turns the wheel until the whole of this control is in view.
    #[track_caller]
    pub fn scroll_to(&self, name: &str) {
        let size = self.gui.window().window().size();
        let position = LogicalPosition::new(size.width as f32 / 2.0, size.height as f32 / 2.0);
        let in_view = || self.has(name) && self.area(name).centre().y < size.height as f32 - 40.0;
        for _ in (0..40).take_while(|_| !in_view()) {
            self.input(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y: -40.0 });
            self.wait(1000);
        }
    }

    pub fn drag(&self, from: LogicalPosition, to: LogicalPosition, hold: u64) {
        self.press(from);
        self.wait(hold);
        for step in 1..=10 {
            let along = |from: f32, to: f32| from + (to - from) * step as f32 / 10.0;
            let position = LogicalPosition::new(along(from.x, to.x), along(from.y, to.y));
            self.input(WindowEvent::PointerMoved { position });
            self.wait(20);
        }
        self.release(to);
    }

    /// The default action, as a screen reader sets it off.
    #[track_caller]
    pub fn activate(&self, name: &str) {
        self.find(name).invoke_accessible_default_action();
        self.wait(0);
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        let text: SharedString = key.into();
        self.sit_out_the_pause();
        self.input(WindowEvent::KeyPressed { text: text.clone() });
        self.input(WindowEvent::KeyReleased { text });
    }

    pub fn chord(&self, modifier: Key, key: impl Into<SharedString>) {
        self.input(WindowEvent::KeyPressed { text: modifier.into() });
        self.key(key);
        self.input(WindowEvent::KeyReleased { text: modifier.into() });
    }

    /// One key for each character; `\n` is Enter and `\t` is Tab.
    pub fn keys(&self, text: &str) {
        text.chars().for_each(|key| self.key(key));
    }

    /// Draws what has changed, or else everything. Returns that as a share of the window.
    pub fn draw(&self, everything: bool) -> f32 {
        self.canvas.draw(everything)
    }

    pub fn pixels(&self) -> SharedPixelBuffer<Rgb8Pixel> {
        self.draw(true);
        self.canvas.pixels()
    }

    /// The picture once all that moves has come to rest, but before a mismatch closes.
    pub fn settled_pixels(&self) -> SharedPixelBuffer<Rgb8Pixel> {
        self.wait(250);
        let mut pixels = self.pixels();
        while self.gui.window().window().has_active_animations() {
            self.wait(250);
            pixels = self.pixels();
        }
        pixels
    }
}

impl Drop for Ui {
    fn drop(&mut self) {
        self.gui.window().hide().unwrap();
    }
}

fn wait(window: &AppWindow, milliseconds: u64) {
    pass(Duration::from_millis(milliseconds));
    slint::platform::update_timers_and_animations();
    // Any input makes Slint create the elements that are due, as a frame would.
    window.window().dispatch_event(WindowEvent::KeyReleased { text: Key::ScrollLock.into() });
    slint::platform::update_timers_and_animations();
}

fn elements(window: &AppWindow) -> Vec<ElementHandle> {
    let accessible = |element: &ElementHandle| {
        element.accessible_role().is_some_and(|role| role != AccessibleRole::None)
    };
    window.root_element().query_descendants().match_predicate(accessible).find_all()
}

fn is_news(element: &ElementHandle) -> bool {
    element.accessible_id().is_some_and(|id| id == "news")
}
