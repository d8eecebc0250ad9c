//! Embeds every translation in `locales/`, so that a new language needs no code.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = Vec::new();
    for entry in fs::read_dir("locales")? {
        let entry = entry?;
        if let Some(tag) = entry.file_name().to_string_lossy().strip_suffix(".ftl") {
            table.push((tag.to_owned(), fs::read_to_string(entry.path())?));
        }
    }
    table.sort();
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("locales.rs"), format!("&{table:?}"))
}
