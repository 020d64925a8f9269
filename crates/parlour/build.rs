//! A folder that is added to `locales` changes no file that Cargo knows of.

fn main() {
    println!("cargo::rerun-if-changed=locales");
}
