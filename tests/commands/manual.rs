//! `completions` and `man`.

use std::process::Command;

use crate::support::boardroom;

#[test]
fn bash_completes_a_flag() {
    let script = String::from_utf8(
        boardroom()
            .args(["completions", "bash"])
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    let ask = "source $0; COMP_WORDS=(boardroom serve --pub); COMP_CWORD=2; \
               _boardroom boardroom --pub serve";
    let output = Command::new("bash")
        .args(["-c", &format!("{ask}; echo $COMPREPLY")])
        .arg(file.path())
        .output();
    assert_eq!(output.unwrap().stdout, b"--public-url\n");
}

#[test]
fn each_command_gets_a_man_page() {
    let folder = tempfile::tempdir().unwrap();
    let man1 = folder.path().join("man1");
    assert!(
        boardroom()
            .arg("man")
            .arg(&man1)
            .status()
            .unwrap()
            .success()
    );
    let page = std::fs::read_to_string(man1.join("boardroom-othello-solve.1")).unwrap();
    assert!(
        page.contains(r"\-\-threads") && man1.join("boardroom.1").exists(),
        "{page}"
    );
}
