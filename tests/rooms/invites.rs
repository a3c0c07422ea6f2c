//! Invites, codes and addresses, as they come out of chats and input methods.

use lianliankan_core::net::{Code, Invite, RelayUrl, RoomError, Route, Secret};

fn invite(relay: &str) -> Invite {
    Invite { host: [7; 32], relay: relay.parse().unwrap(), secret: Secret([42; 16]) }
}

#[test]
fn an_invite_is_one_word_that_is_found_in_whatever_a_chat_puts_around_it() {
    for relay in ["https://euc1-1.relay.n0.iroh.link./", "http://10.0.0.1:3340", "http://[::1]/a", "http://a.b/cd"] {
        let invite = invite(relay);
        let word = invite.to_string();
        assert!(word.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()));
        let (start, end) = word.split_at(50);
        let wide: String = word.chars().filter_map(|letter| char::from_u32(letter as u32 + 0xfee0)).collect();
        for text in [
            word.to_uppercase(),
            format!("[12:03] Mei: “{word}”. See you!"),
            format!("来玩吧{word}等你"),
            format!("<a href=\"http://{word}\">{word}</a>"),
            format!("code{word}thanks"),
            format!("> {start}\r\n> {end}"),
            format!("{start}\u{ad}\u{200b}{end}"),
            format!("{start}… oops, again: {word}"),
            format!("{} no, this one: {word}", self::invite("http://older.test")),
            wide,
        ] {
            assert_eq!(Invite::find_in(&text), Ok(invite.clone()), "{text}");
        }
    }
}

#[test]
fn an_invite_that_is_cut_short_or_changed_is_named_as_such() {
    let word = invite("https://relay.example.org").to_string();
    for length in 4..word.len() {
        for after in ["", "… Read more of this long message in the app, where all of it can be seen"] {
            assert_eq!(
                Invite::find_in(&format!("{}{after}", &word[..length])),
                Err(RoomError::InviteCutShort),
                "{length}"
            );
        }
    }
    for place in 6..word.len() {
        let mut changed = word.clone();
        changed.replace_range(place..=place, if &word[place..=place] == "a" { "q" } else { "a" });
        assert_eq!(Invite::find_in(&changed), Err(RoomError::InviteChanged), "{place}");
    }
    assert_eq!(Invite::find_in("123456"), Err(RoomError::NoInvite));
}

/// Later releases must read this word too.
#[test]
fn the_format_of_an_invite_is_pinned() {
    let word =
        "llk1bfuhi5dqhixs6yjpa4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4dsukrkfivcukrkfivcukrkfivcvbpwzdia";
    assert_eq!(invite("http://a/").to_string(), word);
}

#[test]
fn a_relay_is_a_plain_web_address() {
    let too_long = format!("https://a.test/{}", "a".repeat(200));
    for text in ["", "relay.test", "file:///etc/passwd", "https://known.test@other.test/", "javascript:1", &too_long] {
        assert!(text.parse::<RelayUrl>().is_err(), "{text}");
    }
    // Letters that only look like Latin ones are shown for what they are.
    assert_eq!("HTTPS://\u{430}.test".parse::<RelayUrl>().unwrap().to_string(), "https://xn--80a.test/");
}

#[test]
fn codes_and_addresses_are_read_as_people_type_them() {
    for text in ["440346", " 440 346 ", "440-346", "４４０３４６", "４４０－３４６", "440—346"] {
        assert_eq!(Code::typed(text).as_str(), "440346");
    }
    for text in ["127.0.0.1:47015", "127。0。0。1：47015", " １２７．０．０．１：４７０１５ "] {
        assert_eq!(Route::typed(text), Route::Address("127.0.0.1:47015".into()));
    }
}
