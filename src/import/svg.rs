//! Draws an SVG file in a child process.
//!
//! resvg has next to no limits of its own, and a stack overflow or a failed allocation ends the
//! process that it runs in. So the program starts itself again for each drawing, and that child
//! ends when its time or its memory is used up.

use std::{
    env,
    io::{self, Read, Write},
    process::{self, Command, Stdio},
    thread,
    time::Duration,
};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{self, ImageHrefResolver, Tree},
};

use super::{MOST_DRAWING_MEMORY, MOST_DRAWING_SECONDS, PICTURE_SIDE, PictureFault};
use crate::allocator::Rationed;

/// The child's only argument.
const ARGUMENT: &str = "--draw-svg";
/// resvg recurses for each level of nesting, and systems differ in the stack that they give.
const STACK_BYTES: usize = 16 << 20;

// The child's exit statuses. Any other end, such as a stack overflow, also means too complex.
const DAMAGED: i32 = 11;
const BLANK: i32 = 12;
const TOO_COMPLEX: i32 = 13;

/// The drawing as a PNG file of a card's size.
pub fn draw(svg: &[u8]) -> Result<Vec<u8>, PictureFault> {
    let mut child = Command::new(env::current_exe()?)
        .arg(ARGUMENT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = child.stdin.take() {
        // This fails if the child has ended, and then its status tells why.
        let _ = input.write_all(svg);
    }
    let output = child.wait_with_output()?;
    match output.status.code() {
        Some(0) => Ok(output.stdout),
        Some(DAMAGED) => Err(PictureFault::Damaged),
        Some(BLANK) => Err(PictureFault::Blank),
        _ => Err(PictureFault::TooComplex),
    }
}

/// If this process is such a child, draws its input and ends it. Else does nothing.
pub fn serve_as_child(allocator: &Rationed) {
    if env::args_os().nth(1).is_none_or(|argument| argument != ARGUMENT) {
        return;
    }
    allocator.limit(MOST_DRAWING_MEMORY, TOO_COMPLEX);
    // The child keeps its own deadline, so it also ends if its parent is killed.
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(MOST_DRAWING_SECONDS));
        process::exit(TOO_COMPLEX);
    });
    let drawing = thread::Builder::new().stack_size(STACK_BYTES).spawn(|| {
        let mut svg = Vec::new();
        io::stdin().read_to_end(&mut svg).map_err(|_| DAMAGED)?;
        let png = render(&svg)?;
        let mut output = io::stdout();
        output.write_all(&png).and_then(|()| output.flush()).map_err(|_| DAMAGED)
    });
    process::exit(match drawing.map(thread::JoinHandle::join) {
        Ok(Ok(Ok(()))) => 0,
        Ok(Ok(Err(status))) => status,
        Ok(Err(_)) | Err(_) => DAMAGED,
    });
}

/// The error is an exit status.
fn render(svg: &[u8]) -> Result<Vec<u8>, i32> {
    // A drawing may not read other files.
    let image_href_resolver =
        ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..ImageHrefResolver::default() };
    let options = usvg::Options { image_href_resolver, ..usvg::Options::default() };
    let tree = Tree::from_data(svg, &options).map_err(|error| match error {
        usvg::Error::ElementsLimitReached
        | usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached) => TOO_COMPLEX,
        _ => DAMAGED,
    })?;
    let size = tree.size();
    let scale = PICTURE_SIDE as f32 / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()]
        .map(|side| ((side * scale).round() as u32).clamp(1, PICTURE_SIDE));
    let mut pixels = Pixmap::new(width, height).ok_or(DAMAGED)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    if pixels.pixels().iter().all(|pixel| pixel.alpha() == 0) {
        return Err(BLANK);
    }
    pixels.encode_png().map_err(|_| DAMAGED)
}
