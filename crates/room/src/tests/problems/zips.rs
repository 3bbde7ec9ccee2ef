//! Sets that come as a zip.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::three_in_a_row;
use crate::problems::Reading;
use crate::{Code, Refusal};

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unzip(zip: &[u8]) -> Result<Reading, Refusal> {
    let mut reading = Reading::default();
    reading.add_file("set.zip", zip)?;
    Ok(reading)
}

#[test]
fn files_come_in_the_order_of_their_numbers_and_what_else_is_there_is_passed_over() {
    let problem = three_in_a_row().into_bytes();
    let reading = unzip(&zipped(&[
        ("week/10.sgf", &problem),
        ("__MACOSX/week/._10.sgf", b"\0\x05\x16\x07"),
        ("week/.DS_Store", b"\0"),
        ("LICENSE", b"Some terms"),
        ("week\\2.SGF", &problem),
        ("../1.sgf", &problem),
    ]))
    .unwrap();
    let files: Vec<&str> = reading
        .found
        .iter()
        .map(|found| found.file.as_str())
        .collect();
    assert_eq!(
        files,
        [
            "set.zip/../1.sgf",
            "set.zip/week/2.SGF",
            "set.zip/week/10.sgf"
        ]
    );
    assert!(reading.warnings.is_empty() && reading.failures.is_empty());
}

#[test]
fn an_archive_inside_is_left_alone_whatever_its_name() {
    let inner = zipped(&[("1.sgf", three_in_a_row().as_bytes())]);
    let reading = unzip(&zipped(&[("more.zip", &inner), ("not-really.sgf", &inner)])).unwrap();
    assert!(reading.found.is_empty());
    let warnings: Vec<String> = reading.warnings.iter().map(ToString::to_string).collect();
    assert_eq!(
        warnings,
        [
            "set.zip/more.zip: It is an archive inside another, and is left alone.",
            "set.zip/not-really.sgf: It is an archive inside another, and is left alone."
        ]
    );
}

#[test]
fn too_many_bytes_or_entries_are_refused() {
    let refusal = unzip(&zipped(&[("1.sgf", &vec![b' '; (32 << 20) + 1])]))
        .err()
        .unwrap();
    assert_eq!(refusal.code, Code::TooLarge);
    assert!(
        refusal.to_string().starts_with("At most 32 MiB"),
        "{refusal}"
    );

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..20_001 {
        zip.add_directory(number.to_string(), SimpleFileOptions::default())
            .unwrap();
    }
    let refusal = unzip(&zip.finish().unwrap().into_inner()).err().unwrap();
    assert!(
        refusal.to_string().contains("files are read at once"),
        "{refusal}"
    );
}

#[test]
fn a_zip_that_is_cut_short_or_damaged_anywhere_gives_its_problem_or_a_reason() {
    let zip = zipped(&[("1.sgf", three_in_a_row().as_bytes())]);
    let cut = unzip(&zip[..zip.len() / 2]).unwrap();
    assert_eq!(
        cut.failures[0].to_string(),
        "set.zip: It cannot be read: the zip is damaged or cut short."
    );
    let whole = unzip(&zip).unwrap().found.remove(0).problem;
    for place in 0..zip.len() {
        let mut damaged = zip.clone();
        damaged[place] ^= 0x55;
        let reading = unzip(&damaged).unwrap();
        match reading.found.first() {
            Some(found) => assert_eq!(found.problem.nodes, whole.nodes),
            None => assert!(reading.check_has_problems().is_err()),
        }
    }
}
