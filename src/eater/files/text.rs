//! A file's bytes as text.

use std::borrow::Cow;

use chardetng::EncodingDetector;

use crate::eater::Error;

/// The text, with every line ended by `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if let [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] = bytes {
        return Err(Error::invalid("this is a workbook or an archive; save the sheet as CSV"));
    }
    // The detector is slow, and needs no more than this. A country's domain tells it what to prefer
    // when the text is too short to be sure, and Britain's stands for Western Europe's encoding.
    let (mut detector, mut has_accents) = (EncodingDetector::new(), false);
    for line in
        bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()).take(1000)
    {
        // Told where the file ends, it does not take a last accent for the start of a UTF-8 letter.
        // Where earlier lines have settled that, the file may well have been cut short in one.
        has_accents = detector.feed(line, !has_accents && !line.ends_with(b"\n"));
    }
    let (text, ..) = detector.guess(Some(b"uk"), true).decode(bytes);
    // Zeros pad a file that a crash cut short, and the letters of UTF-16 that has no byte order mark.
    Ok(if text.contains(['\r', '\0']) {
        text.replace('\0', "").replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}
