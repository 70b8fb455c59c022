//! A file's bytes as text.

use std::borrow::Cow;

use chardetng::EncodingDetector;

use crate::eater::Error;

/// The text, with every line ended by `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] = bytes {
        return Err(Error::invalid("this is a workbook or an archive; save the sheet as CSV"));
    }
    // The detector is slow, so it gets only the first 1000 non-ASCII lines. For short text it falls back on a
    // top-level domain hint, and `uk` selects Western European encoding.
    let (mut detector, mut has_accents) = (EncodingDetector::new(), false);
    for line in
        bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()).take(1000)
    {
        // Flagging the end of input stops a final accented byte being taken for the start of a UTF-8 character. It is
        // not flagged after earlier non-ASCII lines, as the file may really be cut off mid-character.
        has_accents = detector.feed(line, !has_accents && !line.ends_with(b"\n"));
    }
    let (text, ..) = detector.guess(Some(b"uk"), true).decode(bytes);
    // NUL bytes come from a file truncated by a crash, or from UTF-16 with no byte order mark.
    Ok(if text.contains(['\r', '\0']) {
        text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
