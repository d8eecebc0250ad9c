//! x
fn main() {
    let a: Vec<_> = std::env::args().collect();
    match gomoku_records::read_file(&a[1]) {
        Ok(r) => {
            let w = gomoku_records::write(&r.records, a[2].parse().unwrap());
            print!("{}", w.text);
            for x in r.warnings {
                eprintln!("{x}")
            }
        }
        Err(e) => {
            eprintln!("{e}");
            std::process::exit(1)
        }
    }
}
