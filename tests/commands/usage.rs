//! Bad usage, and the help.

use crate::support::boardroom;

#[test]
fn bad_usage_is_status_2() {
    let mistakes: [&[&str]; 4] = [
        &["serve", "--listen", "99999"],
        &["serve", "--public-url", "ftp://x"],
        &["dance"],
        &[],
    ];
    for arguments in mistakes {
        let output = boardroom().args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
    }
}

#[test]
fn every_flag_of_serve_has_an_environment_variable() {
    let output = boardroom()
        .args(["serve", "--help"])
        .env_clear()
        .output()
        .unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    // The help shows a variable as `[env: NAME=]`.
    let words: Vec<&str> = help
        .split_whitespace()
        .map(|word| word.trim_end_matches(['=', ']']))
        .collect();
    let mut flags = 0;
    for line in help.lines() {
        let Some(usage) = line.strip_prefix("      --") else {
            continue;
        };
        let flag = usage.split(' ').next().unwrap();
        let variable = format!("BOARDROOM_{}", flag.to_uppercase().replace('-', "_"));
        assert!(words.contains(&variable.as_str()), "{variable}");
        flags += 1;
    }
    assert!(flags > 15);
}
