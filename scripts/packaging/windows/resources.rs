//! The build script of each program that is shipped. For Windows it adds the icon, the version
//! information and the manifest.

use std::{env, error::Error, path::Path};

use winresource::WindowsResource;

fn main() -> Result<(), Box<dyn Error>> {
    let package = env::var("CARGO_MANIFEST_DIR")?;
    let mut folders =
        Path::new(&package).ancestors().map(|root| root.join("scripts/packaging/windows"));
    let folder =
        folders.find(|folder| folder.is_dir()).ok_or("scripts/packaging/windows is missing")?;
    let [icon, manifest] =
        ["gomoku.ico", "gomoku.manifest"].map(|name| folder.join(name).display().to_string());
    println!("cargo::rerun-if-changed={icon}\ncargo::rerun-if-changed={manifest}");
    if env::var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }

    // The description is the name that the firewall's prompt and Task Manager show.
    let (program, file, description) = match env::var("CARGO_PKG_NAME")?.as_str() {
        "gomoku" => ("gomoku", "gomoku.exe", "Gomoku"),
        "gomoku-console" => ("gomoku-console", "gomoku.com", "Gomoku in a console"),
        "gomoku-engine" => ("pbrain-gomoku", "pbrain-gomoku.exe", "Gomoku engine"),
        other => return Err(format!("{other} is not shipped").into()),
    };
    let compiled = WindowsResource::new()
        .set_icon(&icon)
        .set_manifest_file(&manifest)
        .set("ProductName", "Gomoku")
        .set("FileDescription", description)
        .set("OriginalFilename", file)
        .set("CompanyName", "The Gomoku contributors")
        .set("LegalCopyright", "MIT or Apache-2.0")
        .compile_for(program);
    // The program works without them. scripts/release.py refuses to ship it so.
    if let Err(error) = compiled {
        println!("cargo::warning={file} gets no icon: the resource compiler failed: {error}");
    }
    Ok(())
}
