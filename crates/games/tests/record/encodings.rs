use boardroom_games::record::{self, Collection, Warning};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};

use crate::{black, game, read, warnings};

/// An encoding, with a name and a rank as short as they are in real files.
static PLAYERS: [(&Encoding, &str, &str); 8] = [
    (GBK, "古力", "九段"),
    (BIG5, "許功蓋", "九段"),
    (SHIFT_JIS, "山田一能", "九段"),
    (EUC_JP, "井山裕太", "九段"),
    (EUC_KR, "이세돌", "9단"),
    (WINDOWS_1251, "Илья Шикшин", "4 дан"),
    (WINDOWS_1252, "René Größe", "3d"),
    (UTF_8, "柯洁", "九段"),
];

fn file(encoding: &'static Encoding, name: &str, rank: &str, label: &str) -> Vec<u8> {
    let declaration = if label.is_empty() {
        String::new()
    } else {
        format!("CA[{label}]")
    };
    encoding
        .encode(&format!(
            "(;GM[1]PB[{name}]BR[{rank}]WR[{rank}]{declaration};B[aa])\n"
        ))
        .0
        .into_owned()
}

#[test]
fn a_true_declaration_is_followed_in_silence() {
    let loose = [
        (GBK, "cp936"),
        (SHIFT_JIS, "Shift JIS"),
        (EUC_KR, "MS949"),
        (UTF_8, "utf_8"),
        (ISO_2022_JP, "iso-2022-jp"),
    ];
    let loose = loose.map(|(encoding, label)| (encoding, "山下", "9d", label));
    let exact = PLAYERS.map(|(encoding, name, rank)| (encoding, name, rank, encoding.name()));
    for (encoding, name, rank, label) in exact.into_iter().chain(loose) {
        let games = read(file(encoding, name, rank, label));
        assert_eq!(
            (black(&games.records()[0]), warnings(&games)),
            (name.to_owned(), String::new()),
            "{label}"
        );
    }
}

/// Asserts that there is one warning, which names this cause and the remedy.
fn assert_warns_of_encoding(games: &Collection, cause: &str) {
    let [warning] = games.warnings() else {
        panic!("{}", warnings(games))
    };
    let text = warning.to_string();
    assert!(warning.is_about_encoding(), "{text}");
    assert!(
        text.contains(cause) && text.contains("--encoding"),
        "{text}"
    );
}

#[test]
fn without_a_usable_declaration_the_encoding_is_guessed_with_a_warning() {
    let comments = [
        (GBK, "黑棋在右上角的定式选择有问题，白棋取得了优势。"),
        (BIG5, "黑棋在右上角的定式選擇有問題，白棋取得了優勢。"),
        (SHIFT_JIS, "黒は右上の定石の選択を誤り、白が優勢になった。"),
        (EUC_KR, "흑이 우상귀에서 정석을 잘못 골라 백이 우세해졌다."),
        (WINDOWS_1251, "Чёрные ошиблись в правом верхнем углу."),
        (WINDOWS_1252, "Noir s'est trompé de séquence."),
    ];
    for declaration in ["", "CA[ANSI]", "CA[UTF-16]", "XCA[EUC-JP]"] {
        for (encoding, comment) in comments {
            let games = read(encoding.encode(&format!("(;{declaration}C[{comment}])")).0);
            assert_eq!(
                games.records()[0].properties(0).comment().as_deref(),
                Some(comment)
            );
            assert_warns_of_encoding(&games, &format!("{} was guessed", encoding.name()));
        }
    }
}

#[test]
fn valid_utf8_is_read_as_utf8_whatever_is_declared() {
    let undeclared = read(file(UTF_8, "柯洁", "9d", ""));
    assert_eq!(black(&undeclared.records()[0]), "柯洁");
    assert_eq!(undeclared.warnings(), []);

    let mislabelled = read(file(UTF_8, "柯洁", "9d", "gb2312"));
    assert_eq!(black(&mislabelled.records()[0]), "柯洁");
    assert_warns_of_encoding(&mislabelled, "declared as GBK but looks like UTF-8");
}

#[test]
fn bytes_that_do_not_fit_the_declaration_are_replaced_with_a_warning() {
    let games = read(
        [
            &b"(;CA[UTF-8]PB["[..],
            "柯洁]PW[古".as_bytes(),
            b"\xE5\x8A];B[aa])",
        ]
        .concat(),
    );
    assert_eq!(black(&games.records()[0]), "柯洁");
    assert_eq!(games.records()[0].facts().moves(), 1);
    assert_warns_of_encoding(&games, "not valid UTF-8");
}

#[test]
fn the_first_declaration_holds_for_a_whole_collection_with_a_warning() {
    let games = read(
        [
            file(WINDOWS_1252, "René", "3d", "Latin1"),
            file(GBK, "古力", "9d", "GBK"),
        ]
        .concat(),
    );
    assert_eq!(black(&games.records()[0]), "René");
    assert_warns_of_encoding(&games, "declares both windows-1252 and GBK");
}

#[test]
fn a_byte_order_mark_overrides_the_declaration_and_the_caller() {
    let text = "\u{feff}(;CA[GBK]PB[柯洁])";
    let little_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little_endian, &big_endian] {
        assert_eq!(black(&game(bytes)), "柯洁");
        assert_eq!(
            black(&record::read_encoded(bytes, "Big5").unwrap().records()[0]),
            "柯洁"
        );
    }
}

#[test]
fn a_warning_that_no_other_encoding_would_mend_is_not_about_the_encoding() {
    let games = read(b"\xEF\xBB\xBF(;PB[\xFF]KM[much])");
    assert!(warnings(&games).contains("byte order mark"));
    assert_eq!(games.warnings().len(), 2);
    assert!(!games.warnings().iter().any(Warning::is_about_encoding));
}

#[test]
fn the_caller_can_name_the_encoding() {
    let bytes = file(EUC_JP, "武宮", "9d", "GBK");
    assert_eq!(
        black(&record::read_encoded(&bytes, "euc-jp").unwrap().records()[0]),
        "武宮"
    );
    assert!(
        record::read_encoded(&bytes, "klingon")
            .unwrap_err()
            .to_string()
            .contains("\"klingon\"")
    );
}
