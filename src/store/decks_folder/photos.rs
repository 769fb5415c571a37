//! Reads no more of a folder of photos than it must.

use std::{collections::HashMap, ops::ControlFlow, path::Path, slice};

use super::sources;
use crate::{
    import::{self, ImportError, Imported, Picture, Work},
    store::Pictures,
    words::{Deck, PhotoFile, Photos, Side},
};

/// Reads only the files that have changed since they were `known`.
pub fn read(
    pictures: &Pictures,
    folder: &Path,
    known: &Photos,
    work: &mut Work,
) -> Result<(Imported, Photos), ImportError> {
    let paths = import::picture_files(folder)?;
    let (mut photos, mut loaded, mut new) = (Photos::new(), Vec::new(), Vec::new());
    for (done, path) in paths.iter().enumerate() {
        let (name, stamp) =
            (sources::file_name(path), sources::stamp_by_time(slice::from_ref(path)));
        let is_current =
            |file: &&PhotoFile| file.stamp == stamp && file.copy.iter().all(|id| pictures.has(id));
        let copy = match known.get(&name).filter(is_current) {
            Some(file) => file.copy.clone(),
            None => {
                let picture =
                    work.picture(&name, [done, paths.len()], || import::load_picture(path))?.ok();
                new.extend(picture.clone());
                picture.map(|picture| picture.id)
            }
        };
        loaded.push((path.clone(), copy.clone().ok_or(None)));
        photos.insert(name, PhotoFile { stamp, copy });
    }
    Ok((Imported { pictures: new, ..import::picture_deck(folder, loaded)? }, photos))
}

/// Makes lost copies again from the originals that are still in `folder`. They get their old ids,
/// which games in progress and past games hold too. It fails only if `watch` stops it.
pub fn restore(
    pictures: &Pictures,
    deck: &Deck,
    folder: &Path,
    watch: &mut dyn FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<(), ImportError> {
    let with_picture =
        deck.pairs.iter().filter_map(|pair| Some((pair.word(Side::First), pair.picture.as_ref()?)));
    let mut missing: HashMap<_, _> = with_picture.filter(|(_, id)| !pictures.has(id)).collect();
    let total = missing.len();
    if total == 0 {
        return Ok(());
    }
    let work = &mut Work { watch, decoded: &mut HashMap::new() };
    for file in import::picture_files(folder).unwrap_or_default() {
        let word = import::card_name(&file);
        let Some(&id) = missing.get(word.as_str()) else { continue };
        let progress = [total - missing.len(), total];
        if let Ok(picture) =
            work.picture(&sources::file_name(&file), progress, || import::load_picture(&file))?
        {
            pictures.hold(Picture { id: id.clone(), ..picture });
            missing.remove(word.as_str());
        }
    }
    Ok(())
}
