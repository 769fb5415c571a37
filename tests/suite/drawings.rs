//! SVG files, which the built program draws in a child process.

use std::{fs, io::Cursor, path::Path};

use serde_json::Value;

use crate::{
    command_line::program,
    support::{files, sample, scratch, write_photos},
};

const SQUARE: &str = r#"<rect width="100" height="100"/>"#;
const TOO_COMPLEX: &str = "drawing it takes over 5 seconds or 512 MB, or it is nested too deeply";

fn svg(content: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>"#)
}

/// Why `deck check` leaves the file out, or `None` if it is drawn. It must cost no other picture.
#[track_caller]
fn fault_of_file(text: &str) -> Option<String> {
    let folder = scratch();
    write_photos(folder.path(), &["ape", "zebra"]);
    fs::write(folder.path().join("drawing.svg"), text).unwrap();
    let output = program().args(["deck", "check", "--json"]).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let deck: Value = serde_json::from_slice(&output.stdout).unwrap();
    let cards: Vec<&str> =
        deck["pairs"].as_array().unwrap().iter().map(|pair| pair[0].as_str().unwrap()).collect();
    let Some(note) = deck["notes"][0].as_str() else {
        assert_eq!(cards, ["ape", "drawing", "zebra"]);
        return None;
    };
    assert_eq!(cards, ["ape", "zebra"]);
    let cause = note.strip_prefix("“drawing.svg” was left out: ").unwrap();
    Some(cause.split(';').next().unwrap().into())
}

#[track_caller]
fn fault(content: &str) -> Option<String> {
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

/// Makes `levels` definitions, each of which refers to the one before it `uses` times.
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

const GROUPS: [(&str, &str); 4] =
    [("<g>", "</g>"), ("<svg>", "</svg>"), ("<switch>", "</switch>"), ("<a>", "</a>")];

fn with_entities(entities: &str, content: &str) -> String {
    format!("<!DOCTYPE svg [{entities}]>{}", svg(content))
}

fn filtered(steps: &str) -> String {
    format!(r#"<filter id="f">{steps}</filter><g filter="url(#f)">{SQUARE}</g>"#)
}

fn inside(mime: &str, content: &str) -> String {
    embedded(mime, svg(content).as_bytes())
}

fn small_png() -> Vec<u8> {
    let mut png = Vec::new();
    let photo = image::RgbaImage::from_pixel(2, 2, image::Rgba([9, 9, 9, 255]));
    photo.write_to(&mut Cursor::new(&mut png), image::ImageFormat::Png).unwrap();
    png
}

#[test]
fn odd_but_harmless_drawings_are_drawn() {
    let red_pattern = PATTERN.replace("CONTENT", r#"<rect width="5" height="5" fill="red"/>"#);
    let mut contents = vec![
        format!(r#"<g fill="url(#ID)">{red_pattern}{SQUARE}</g>"#),
        format!(
            r#"<g id="a" clip-path="url(#a)">{SQUARE}</g><clipPath id="a">{SQUARE}</clipPath>"#
        ),
        format!(r##"<g id="top"><a href="#top">{SQUARE}</a></g>"##),
        r#"<style>path { marker: url(#m) }</style><marker id="m"><path d="M0 0H2V2"/></marker>
        <path d="M0 0H50V50"/>"#
            .into(),
        r#"<circle cx="9" cy="9" r="0.2"/>"#.repeat(9999),
        filtered(r#"<feGaussianBlur stdDeviation="3"/>"#),
    ];
    contents.extend(GROUPS.map(|(open, close)| nested(open, close, 98)));
    contents.extend(REFERENCES.map(|way| chain(way, 2, 3, SQUARE)));
    contents.extend(REFERENCES.map(|way| chain(way, 20, 1, SQUARE)));
    contents.extend(["image/svg+xml", ""].map(|mime| inside(mime, &inside(mime, SQUARE))));
    contents.extend(["image/png", ""].map(|mime| embedded(mime, &small_png())));
    let mut files: Vec<String> = contents.iter().map(|content| svg(content)).collect();
    files.push(with_entities(r#"<!ENTITY s "fill:red">"#, r#"<circle r="9" style="&s;"/>"#));
    for file in sample(files, 4) {
        assert_eq!(fault_of_file(&file), None, "{file:.200}");
    }
}

/// Drawings of few elements that take long, or much memory.
fn costly() -> Vec<String> {
    let stops = r#"<stop offset="0.1"/><stop offset="0.5" stop-color="red"/>"#.repeat(10_000);
    let attributes: String = (0..60_000).map(|number| format!(" a{number}=''")).collect();
    let crossing: String = (0..20_000).map(|n| format!("L{} 0 {} 100", n % 97, n % 89)).collect();
    let huge = r#"<rect x="-500" y="-500" width="999" height="999"/>"#;
    vec![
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
    ]
}

/// Each of these is drawn if resvg copes with it, and else named. `fault_of_file` holds the rest.
#[test]
fn no_hostile_drawing_stops_the_program_or_costs_another_picture() {
    let mut contents = costly();
    for (open, close) in GROUPS {
        contents.extend([99, 350, 100_000].map(|levels| nested(open, close, levels)));
    }
    for way in REFERENCES {
        let circle = chain(way, 3, 1, &way.1.replace("ID", "e2"));
        contents.extend([chain(way, 500, 1, SQUARE), chain(way, 9, 10, SQUARE), circle]);
    }
    let (dot, points) = (r#"<circle cx="9" cy="9" r="0.2"/>"#, "l1 1 -1 -1".repeat(1000));
    let mut huge_png = small_png();
    // The width and the height in its header become 65,538.
    (huge_png[17], huge_png[21]) = (1, 1);
    contents.extend([
        r##"<linearGradient id="a" href="#b"/><linearGradient id="b" href="#c"/>
        <linearGradient id="c" href="#b"/><rect width="9" height="9" fill="url(#a)"/>"##
            .into(),
        format!(r#"<g fill="url(#ID)">{}{SQUARE}</g>"#, PATTERN.replace("CONTENT", SQUARE)),
        dot.repeat(10_000),
        "<x/>".repeat(500_000),
        format!(
            r#"<marker id="m">{}</marker><path d="M0 0{points}" marker-mid="url(#m)"/>"#,
            dot.repeat(9)
        ),
        embedded("image/png", &huge_png),
        filtered(&r#"<feGaussianBlur stdDeviation="3"/>"#.repeat(1000)),
        filtered(&format!(
            r#"<feConvolveMatrix order="99" kernelMatrix="{}"/>"#,
            "1 ".repeat(9801)
        )),
        filtered(r#"<feMorphology radius="40"/>"#),
        filtered(r#"<feTurbulence baseFrequency="0.1" numOctaves="1000000"/>"#),
        filtered(&format!("<feMerge>{}</feMerge>", "<feMergeNode/>".repeat(5000))),
    ]);
    for mime in ["image/svg+xml", ""] {
        contents.extend([
            inside(mime, &nested("<g>", "</g>", 350)),
            (0..4).fold(SQUARE.into(), |content: String, _| inside(mime, &content)),
            inside(mime, &"<g/>".repeat(4000)).repeat(3),
            inside(mime, &SQUARE.repeat(5000)),
        ]);
    }
    let mut files: Vec<String> = contents.iter().map(|content| svg(content)).collect();
    files.extend([
        with_entities(r#"<!ENTITY a "x"><!ENTITY b "&a;&a;">"#, "&b;"),
        with_entities(&format!("<!ENTITY a '{}'>", nested("<g>", "</g>", 350)), "&a;"),
        with_entities(&format!("<!ENTITY a '{}'>", "x".repeat(4000)), &"&a;".repeat(100_000)),
    ]);
    for file in sample(files, 1) {
        let cause = fault_of_file(&file);
        let causes = [TOO_COMPLEX, "it is damaged", "it comes out blank"];
        assert!(
            cause.as_ref().is_none_or(|cause| causes.iter().any(|known| cause.starts_with(known))),
            "{cause:?}"
        );
    }
}

#[test]
fn a_drawing_past_the_stack_the_memory_or_the_deadline_is_named() {
    let vast_pattern = format!(
        r#"<pattern id="p" width="9999" height="9999" patternUnits="userSpaceOnUse">{SQUARE}
        </pattern><g fill="url(#p)">{SQUARE}</g>"#
    );
    let endless = filtered(r#"<feTurbulence baseFrequency="0.1" numOctaves="1000000"/>"#);
    for content in [nested("<g>", "</g>", 100_000), vast_pattern, endless] {
        assert_eq!(fault(&content).as_deref(), Some(TOO_COMPLEX), "{content:.90}");
    }
}

#[test]
fn a_drawing_reads_no_other_file_and_must_show_something() {
    let folder = scratch();
    let other = folder.path().join("other.svg");
    fs::write(&other, svg(SQUARE)).unwrap();
    let image = format!(r#"<image width="9" height="9" href="{}"/>"#, other.display());
    assert!(fault(&image).unwrap().starts_with("it comes out blank"));
    assert!(fault("<g>").unwrap().starts_with("it is damaged"));
}

#[test]
fn a_drawing_in_the_decks_folder_gets_the_size_of_a_card_and_a_bad_one_stops_no_start() {
    let data = scratch();
    let zoo = data.path().join("decks/Zoo");
    write_photos(&zoo, &["ape"]);
    fs::write(zoo.join("flag.svg"), r#"<svg viewBox="0 0 8 1"><rect width="4" height="1"/></svg>"#)
        .unwrap();
    fs::write(zoo.join("deep.svg"), svg(&nested("<g>", "</g>", 100_000))).unwrap();
    for _ in 0..2 {
        let output =
            program().args(["deck", "list", "--data-dir"]).arg(data.path()).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() && said.contains("2 pairs"), "{said}");
    }
    let is_png = |path: &Path| {
        !path.starts_with("decks") && path.extension().is_some_and(|end| end == "png")
    };
    let (_, flag) = files(data.path()).into_iter().find(|(path, _)| is_png(path)).unwrap();
    let flag = image::load_from_memory(&flag).unwrap();
    assert_eq!((flag.width(), flag.height()), (512, 64));
}
