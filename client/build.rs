//! Embeds every translation under `locales/`, so that a new language needs no code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = Vec::new();
    for language in sorted_entries(Path::new("locales"))? {
        let files =
            if language.is_dir() { sorted_entries(&language)? } else { vec![language.clone()] };
        let files = files.iter().filter(|file| file.extension().is_some_and(|end| end == "ftl"));
        let texts = files.map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        if let Some(tag) = language.file_stem().filter(|_| !texts.is_empty()) {
            table.push((tag.to_string_lossy().into_owned(), texts.join("\n")));
        }
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("locales.rs"), format!("&{table:?}"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
