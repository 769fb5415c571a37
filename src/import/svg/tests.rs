use std::io::Cursor;

use image::{ImageFormat, Rgba};

use super::*;
use crate::import::{MOST_DRAWING_DEPTH, MOST_DRAWING_ELEMENTS, PictureFault::*};

const SQUARE: &str = r#"<rect width="100" height="100"/>"#;

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
}

/// Draws from a thread whose stack is far smaller than that of any system's main thread.
fn fault_of_file(text: &str) -> Option<PictureFault> {
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(128 << 10);
        builder.spawn_scoped(scope, || draw(text).err()).unwrap().join().unwrap()
    })
}

fn fault(content: &str) -> Option<PictureFault> {
    fault_of_file(&svg(content))
}

fn nested(open: &str, close: &str, levels: usize) -> String {
    format!("{}{SQUARE}{}", open.repeat(levels), close.repeat(levels))
}

fn embedded(mime: &str, bytes: &[u8]) -> String {
    let escape = |&byte: &u8| {
        if byte.is_ascii_alphanumeric() { char::from(byte).into() } else { format!("%{byte:02X}") }
    };
    let data: String = bytes.iter().map(escape).collect();
    format!(r#"<image width="100" height="100" href="data:{mime},{data}"/>"#)
}

/// Each way to refer to an element: how it is defined around its `CONTENT`, and how it is used.
const REFERENCES: [(&str, &str); 11] = [
    (r#"<g id="ID">CONTENT</g>"#, r##"<use href="#ID"/>"##),
    (r#"<symbol id="ID">CONTENT</symbol>"#, r##"<use href="#ID"/>"##),
    (PATTERN, r#"<rect width="9" height="9" fill="url(#ID)"/>"#),
    (PATTERN, r#"<g stroke="url( '#ID' )"><rect width="9" height="9"/></g>"#),
    (PATTERN, r#"<rect width="9" height="9" style="fill: url(&#35;ID)"/>"#),
    (
        r#"<style>.ID { mask: url(#ID) }</style><mask id="ID" mask-type="alpha">CONTENT</mask>"#,
        r#"<rect width="9" height="9" class="ID"/>"#,
    ),
    (
        r#"<mask id="ID" mask-type="alpha">CONTENT</mask>"#,
        r#"<rect width="9" height="9" mask="url(#ID)"/>"#,
    ),
    (
        r#"<clipPath id="ID">CONTENT</clipPath>"#,
        r#"<rect width="9" height="9" clip-path="url(#ID)"/>"#,
    ),
    (r#"<marker id="ID">CONTENT</marker>"#, r#"<path d="M0 0H9V9" marker-start="url(#ID)"/>"#),
    (
        r##"<g id="ID-image">CONTENT</g>
        <filter id="ID" x="0" y="0" width="1" height="1"><feImage href="#ID-image"/></filter>"##,
        r#"<rect width="9" height="9" filter="url(#ID)"/>"#,
    ),
    (
        r##"<pattern id="ID-base">CONTENT</pattern>
        <pattern id="ID" href="#ID-base" width="9" height="9" patternUnits="userSpaceOnUse"/>"##,
        r#"<rect width="9" height="9" fill="url(#ID)"/>"#,
    ),
];
const PATTERN: &str =
    r#"<pattern id="ID" width="9" height="9" patternUnits="userSpaceOnUse">CONTENT</pattern>"#;

/// So many definitions, each of which uses the one before it so many times.
fn chain((define, refer): (&str, &str), levels: usize, uses: usize, innermost: &str) -> String {
    let mut definitions = String::new();
    let mut content = innermost.to_owned();
    for level in 0..levels {
        let id = format!("e{level}");
        definitions += &define.replace("ID", &id).replace("CONTENT", &content);
        content = refer.replace("ID", &id).repeat(uses);
    }
    format!("<defs>{definitions}</defs>{content}")
}

#[test]
fn nesting_is_drawn_up_to_its_limit() {
    let groups = [("<g>", "</g>"), ("<svg>", "</svg>"), ("<switch>", "</switch>"), ("<a>", "</a>")];
    for (open, close) in groups {
        // The root and the square are a level each.
        assert_eq!(fault(&nested(open, close, MOST_DRAWING_DEPTH - 2)), None, "{open}");
        for levels in [MOST_DRAWING_DEPTH - 1, 350, 100_000] {
            assert_eq!(fault(&nested(open, close, levels)), Some(TooDeep), "{open} {levels}");
        }
    }
}

#[test]
fn references_count_towards_depth_and_size() {
    for way in REFERENCES {
        assert_eq!(fault(&chain(way, 2, 3, SQUARE)), None, "{way:?}");
        assert_eq!(fault(&chain(way, 20, 1, SQUARE)), None, "{way:?}");
        let long = fault(&chain(way, 500, 1, SQUARE));
        assert_eq!(long, Some(TooDeep), "{way:?}");
        assert_eq!(fault(&chain(way, 9, 10, SQUARE)), Some(TooManyElements), "{way:?}");
    }
}

#[test]
fn a_circle_of_references_is_too_deep() {
    for way in REFERENCES.into_iter().filter(|way| !way.0.starts_with("<marker")) {
        let back_to_the_last = way.1.replace("ID", "e2");
        assert_eq!(fault(&chain(way, 3, 1, &back_to_the_last)), Some(TooDeep), "{way:?}");
    }
    let gradients = r##"<linearGradient id="a" href="#b"/><linearGradient id="b" href="#c"/>
        <linearGradient id="c" href="#b"/><rect width="9" height="9" fill="url(#a)"/>"##;
    assert_eq!(fault(gradients), Some(TooDeep));
    let pattern = PATTERN.replace("CONTENT", SQUARE);
    assert_eq!(fault(&format!(r#"<g fill="url(#ID)">{pattern}{SQUARE}</g>"#)), Some(TooDeep));
}

#[test]
fn what_only_looks_like_a_circle_is_drawn() {
    let red_pattern = PATTERN.replace("CONTENT", r#"<rect width="5" height="5" fill="red"/>"#);
    for content in [
        format!(r#"<g fill="url(#ID)">{red_pattern}{SQUARE}</g>"#),
        format!(
            r#"<g id="a" clip-path="url(#a)">{SQUARE}</g><clipPath id="a">{SQUARE}</clipPath>"#
        ),
        format!(r##"<g id="top"><a href="#top">{SQUARE}</a></g>"##),
        r#"<style>path { marker: url(#m) }</style><marker id="m"><path d="M0 0H2V2"/></marker>
        <path d="M0 0H50V50"/>"#
            .into(),
    ] {
        assert_eq!(fault(&content), None, "{content}");
    }
}

#[test]
fn elements_are_drawn_up_to_their_limit() {
    let dots = |count| r#"<circle cx="9" cy="9" r="0.2"/>"#.repeat(count);
    assert_eq!(fault(&dots(MOST_DRAWING_ELEMENTS - 1)), None);
    assert_eq!(fault(&dots(MOST_DRAWING_ELEMENTS)), Some(TooManyElements));
    assert_eq!(fault(&"<x/>".repeat(500_000)), Some(TooManyElements));
    let points = "l1 1 -1 -1".repeat(1000);
    let marked = format!(
        r#"<marker id="m">{}</marker><path d="M0 0{points}" marker-mid="url(#m)"/>"#,
        dots(9)
    );
    assert_eq!(fault(&marked), Some(TooManyElements));
}

#[test]
fn entities_may_name_things_but_not_multiply_them() {
    let with = |entities: &str, content: &str| {
        fault_of_file(&format!("<!DOCTYPE svg [{entities}]>{}", svg(content)))
    };
    assert_eq!(with(r#"<!ENTITY s "fill:red">"#, r#"<circle r="9" style="&s;"/>"#), None);
    assert_eq!(with(r#"<!ENTITY a "x"><!ENTITY b "&a;&a;">"#, "&b;"), Some(Entities));
    assert_eq!(
        with(&format!("<!ENTITY a '{}'>", nested("<g>", "</g>", 350)), "&a;"),
        Some(Entities)
    );
    let long = format!("<!ENTITY a '{}'>", "x".repeat(4000));
    assert_eq!(with(&long, &"&a;".repeat(100_000)), Some(Entities));
}

#[test]
fn embedded_drawings_keep_the_same_limits() {
    for mime in ["image/svg+xml", ""] {
        let inside = |content: &str| embedded(mime, svg(content).as_bytes());
        assert_eq!(fault(&inside(&inside(SQUARE))), None);
        assert_eq!(fault(&inside(&nested("<g>", "</g>", 350))), Some(TooDeep));
        assert_eq!(fault(&inside(&inside(&inside(&inside(SQUARE))))), Some(TooDeep));
        assert_eq!(fault(&inside(&"<g/>".repeat(4000)).repeat(3)), Some(TooManyElements));
        assert_eq!(fault(&inside(&SQUARE.repeat(5000))), Some(TooComplex));
    }
}

#[test]
fn an_embedded_photo_keeps_the_limit_on_pixels() {
    let mut png = Vec::new();
    let photo = RgbaImage::from_pixel(2, 2, Rgba([9, 9, 9, 255]));
    photo.write_to(&mut Cursor::new(&mut png), ImageFormat::Png).unwrap();
    for mime in ["image/png", ""] {
        assert_eq!(fault(&format!("{SQUARE}{}", embedded(mime, &png))), None);
    }
    // The width and the height in its header become 65,538.
    (png[17], png[21]) = (1, 1);
    assert_eq!(fault(&embedded("image/png", &png)), Some(TooManyPixels));
}

#[test]
fn filters_are_drawn_unless_they_are_costly() {
    let filtered = |steps: &str| {
        fault(&format!(r#"<filter id="f">{steps}</filter><g filter="url(#f)">{SQUARE}</g>"#))
    };
    let blur = r#"<feGaussianBlur stdDeviation="3"/>"#;
    assert_eq!(filtered(blur), None);
    let matrix = format!(r#"<feConvolveMatrix order="99" kernelMatrix="{}"/>"#, "1 ".repeat(9801));
    for steps in [
        &blur.repeat(1000),
        &matrix,
        r#"<feMorphology radius="40"/>"#,
        r#"<feTurbulence baseFrequency="0.1" numOctaves="1000000"/>"#,
        &format!("<feMerge>{}</feMerge>", "<feMergeNode/>".repeat(5000)),
    ] {
        assert_eq!(filtered(steps), Some(TooComplex), "{steps:.60}");
    }
}

#[test]
fn few_elements_that_take_long_or_much_memory_are_refused() {
    let stops = r#"<stop offset="0.1"/><stop offset="0.5" stop-color="red"/>"#.repeat(10_000);
    let attributes: String = (0..60_000).map(|number| format!(" a{number}=''")).collect();
    let crossing: String = (0..20_000).map(|n| format!("L{} 0 {} 100", n % 97, n % 89)).collect();
    let huge = r#"<rect x="-500" y="-500" width="999" height="999"/>"#;
    for content in [
        r#"<circle cx="50" cy="50" r="50" opacity="0.5"/>"#.repeat(5000),
        format!("{}{huge}{}", r#"<g opacity="0.9">"#.repeat(20), "</g>".repeat(20)),
        r#"<path d="M0 0H99" stroke="red" stroke-width="99" stroke-dasharray="0.0001"/>"#.into(),
        format!(r#"<g stroke="red" stroke-dasharray="{}">{SQUARE}</g>"#, "1 ".repeat(5000)),
        format!(r#"<path d="M0 0{crossing}"/>"#),
        format!(r#"<path d="M0 0{}"/>"#, "h1".repeat(600_000)),
        r#"<path d="M0 0A1e99 1e99 0 1 1 1e90 0"/>"#.into(),
        r#"<circle r="1e37"/>"#.into(),
        format!(
            r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse">{SQUARE}
            </pattern><g fill="url(#p)">{SQUARE}</g>"#
        ),
        format!(r#"<linearGradient id="g">{stops}</linearGradient><g fill="url(#g)">{SQUARE}</g>"#),
        format!("<g{attributes}/>"),
        format!("<style>a {}{{ fill: red }}</style>{}", "g ".repeat(20), nested("<g>", "</g>", 60)),
        format!("<style>{}g {{ {} }}</style>", "g,".repeat(5000), "fill:red;".repeat(5000)),
        format!("<style>{}g {{ fill: red }}</style>", "g+".repeat(5000)),
    ] {
        assert_eq!(fault(&content), Some(TooComplex), "{content:.90}");
    }
}

#[test]
fn a_drawing_reads_no_other_file_and_must_show_something() {
    let folder = tempfile::tempdir().unwrap();
    let other = folder.path().join("other.svg");
    std::fs::write(&other, svg(SQUARE)).unwrap();
    let image = format!(r#"<image width="9" height="9" href="{}"/>"#, other.display());
    assert_eq!(fault(&image), Some(Blank));
    assert_eq!(fault("<g>"), Some(Damaged));
}

#[test]
fn every_picture_of_the_built_in_decks_is_within_the_limits() {
    const PICTURES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/pictures.rs"));
    assert!(PICTURES.len() > 300);
    for (name, text) in PICTURES {
        let tree = Parser::default().parse(text, 0).unwrap();
        let scale = PICTURE_SIDE as f32 / tree.size().width();
        let transform = Transform::from_scale(scale, scale);
        assert_eq!(painting::check(&tree, transform, PICTURE_SIDE, PICTURE_SIDE), Ok(()), "{name}");
    }
}
