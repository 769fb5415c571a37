//! The pixels of a window that has no display.

use std::{cell::RefCell, fs, path::Path, rc::Rc};

use slint::{
    Rgb8Pixel, SharedPixelBuffer,
    platform::{
        WindowAdapter,
        software_renderer::{MinimalSoftwareWindow, PremultipliedRgbaColor, RepaintBufferType},
    },
};

pub struct Canvas {
    surface: Rc<MinimalSoftwareWindow>,
    /// Kept from frame to frame, and of four bytes each, as a real window's pixels are.
    kept: RefCell<SharedPixelBuffer<PremultipliedRgbaColor>>,
}

impl Canvas {
    pub fn of(surface: Rc<MinimalSoftwareWindow>) -> Self {
        Self { surface, kept: SharedPixelBuffer::new(0, 0).into() }
    }

    /// Draws what Slint asks to have drawn, or else everything. Returns that as a share of the window.
    pub fn draw(&self, everything: bool) -> f32 {
        let (size, mut kept) = (self.surface.size(), self.kept.borrow_mut());
        let resized = (kept.width(), kept.height()) != (size.width, size.height);
        if resized {
            *kept = SharedPixelBuffer::new(size.width, size.height);
        }
        let mut buffer = RepaintBufferType::ReusedBuffer;
        if everything || resized {
            buffer = RepaintBufferType::NewBuffer;
            self.surface.request_redraw();
        }
        let mut drawn = 0;
        self.surface.draw_if_needed(|renderer| {
            renderer.set_repaint_buffer_type(buffer);
            let region = renderer.render(kept.make_mut_slice(), size.width as usize);
            drawn = region.iter().map(|(_, part)| part.width * part.height).sum();
        });
        drawn as f32 / (size.width * size.height) as f32
    }

    /// What has been drawn so far.
    pub fn pixels(&self) -> SharedPixelBuffer<Rgb8Pixel> {
        let kept = self.kept.borrow();
        let mut pixels = SharedPixelBuffer::new(kept.width(), kept.height());
        // A loop with no iterators: in an unoptimised test it is several times as quick.
        let (to, from) = (pixels.make_mut_slice(), kept.as_slice());
        let mut place = 0;
        while place < from.len() {
            let drawn = from[place];
            to[place] = Rgb8Pixel { r: drawn.red, g: drawn.green, b: drawn.blue };
            place += 1;
        }
        pixels
    }
}

pub fn save_png(pixels: &SharedPixelBuffer<Rgb8Pixel>, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let colours = image::ColorType::Rgb8;
    image::save_buffer(path, pixels.as_bytes(), pixels.width(), pixels.height(), colours).unwrap();
}
