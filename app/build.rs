//! Embeds every `locales/LANGUAGE/TOPIC.ftl`, so that a new language or topic needs no code.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut table = Vec::new();
    for language in listed(Path::new("locales"), |path| path.is_dir())? {
        let topics = listed(&language, |path| path.extension().is_some_and(|end| end == "ftl"))?;
        let sources: Vec<_> = topics.iter().map(fs::read_to_string).collect::<Result<_, _>>()?;
        table.push((language.file_name().unwrap_or_default().to_owned(), sources.join("\n")));
    }
    let out = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out).join("locales.rs"), format!("&{table:?}"))
}

fn listed(folder: &Path, keep: fn(&PathBuf) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> = folder.read_dir()?.flatten().map(|e| e.path()).filter(keep).collect();
    paths.sort();
    Ok(paths)
}
