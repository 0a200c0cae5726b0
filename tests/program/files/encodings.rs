use serde_json::json;

use super::{CHECK, SOLVE, column, refusal, rounds};
use crate::feed;

#[test]
fn a_row_that_is_not_utf_8_is_a_bad_row_with_both_cures() {
    for file in [
        &b"name,tiles,target\n\xa3ukasz,3 7 25,46\nAl,3 7 25,46\n"[..],
        b"name,note,tiles,target\n\xc3,\xa9,3 7 25,46\nAl,,3 7 25,46\n",
        b"{\"name\":\"\xa3\",\"nums\":[3],\"target\":3}\n{\"nums\":[3,7,25],\"target\":46}",
        b"3\xa07 25 = 46\n3 7 25 = 46\n",
    ] {
        let read = rounds("", file);
        assert!(
            read[0].contains("save the file as UTF-8") && read[0].contains("--encoding"),
            "{read:?}"
        );
        assert_eq!(read[1], "3 7 25 = 46");
    }
    assert!(refusal(SOLVE, &b"\xe9l\xe8ve,tiles,target\nAl,3 7,10\n"[..]).contains("--encoding"));
}

#[test]
fn an_encoding_can_be_named() {
    for (label, row, name) in [
        ("windows-1250", &b"\xa3ukasz,75 3,25,75 \xf7 3"[..], "Łukasz"),
        ("windows-1252", b"Zo\xeb,6 4,24,6 \xd7 4", "Zoë"),
        ("macintosh", b"Zo\x91,75 3,25,75 \xd6 3", "Zoë"),
        ("shift_jis", b"\x91\xbe\x98\x59,6 4,24,6*4", "太郎"),
        ("utf-8", "\u{fffd},6 4,24,6*4".as_bytes(), "\u{fffd}"),
    ] {
        let ran = feed(
            &format!("{CHECK} --encoding {label}"),
            [b"name,tiles,target,answer\r\n", row].concat(),
        );
        assert_eq!((column("name", &ran.json()), ran.status), (json!([name]), 0), "{label}");
    }
    let unmarked = Vec::from_iter("6 4 = 24\n".encode_utf16().flat_map(u16::to_le_bytes));
    assert!(refusal(SOLVE, unmarked.clone()).contains("--encoding utf-16"));
    assert_eq!(rounds("--encoding utf-16", unmarked), ["4 6 = 24"]);
}

#[test]
fn a_byte_order_mark_overrules_the_named_encoding() {
    let ran = feed(
        &format!("{SOLVE} --encoding windows-1252"),
        "\u{feff}name,tiles,target\nZoë,6 4,24\n",
    );
    assert_eq!(column("name", &ran.json()), json!(["Zoë"]));
}

#[test]
fn a_row_that_is_not_in_the_named_encoding_is_a_bad_row() {
    let read = rounds("--encoding shift_jis", &b"name,tiles,target\n\xff,6 4,24\n"[..]);
    assert!(read[0].contains("change --encoding"), "{read:?}");
}
