use super::*;

const KEY: SecretKey = SecretKey([7; 32]);

/// The visitor's end and the host's.
fn pair() -> (Channel, Channel) {
    let (handshake, request) = Handshake::start().unwrap();
    let (host, reply) = Channel::accept(&KEY, &request).unwrap();
    assert_eq!((request.len(), reply.len()), (32, 96));
    let (visitor, key) = handshake.finish(&reply).unwrap();
    assert_eq!(key, KEY.public());
    (visitor, host)
}

#[test]
fn messages_of_any_length_arrive_whole_in_both_directions() {
    let (mut visitor, mut host) = pair();
    for length in [1, 65_518, 65_519, 65_520, 131_038, 200_000] {
        let message: Vec<u8> = (0..length).map(|index| (index % 251) as u8).collect();
        assert_eq!(host.open(&visitor.seal(&message).unwrap()).unwrap(), message);
        assert_eq!(visitor.open(&host.seal(&message).unwrap()).unwrap(), message);
    }
}

#[test]
fn only_the_two_ends_of_one_channel_share_an_id() {
    let ((visitor, host), (other, _)) = (pair(), pair());
    assert_eq!(visitor.id(), host.id());
    assert_ne!(visitor.id(), other.id());
}

#[test]
fn a_message_that_is_altered_cut_repeated_reflected_or_early_does_not_open() {
    let (mut visitor, mut host) = pair();
    let [first, second] = [b"h8", b"i9"].map(|text| visitor.seal(text).unwrap());
    for index in 0..first.len() {
        let mut altered = first.clone();
        altered[index] ^= 1;
        assert_eq!(host.open(&altered), Err(Broken));
        assert_eq!(host.open(&first[..index]), Err(Broken));
    }
    assert_eq!(visitor.open(&first), Err(Broken));
    assert_eq!(host.open(&second), Err(Broken));
    assert_eq!(host.open(&first).unwrap(), b"h8");
    assert_eq!(host.open(&first), Err(Broken));
}

#[test]
fn a_reply_that_is_altered_or_meant_for_another_visitor_proves_nothing() {
    for index in 0..HANDSHAKE_BYTES {
        let (handshake, request) = Handshake::start().unwrap();
        let (_, mut reply) = Channel::accept(&KEY, &request).unwrap();
        assert!(Handshake::start().unwrap().0.finish(&reply).is_err());
        assert!(Channel::accept(&KEY, &reply[..index % 32]).is_err());
        reply[index] ^= 1;
        assert!(handshake.finish(&reply).is_err());
    }
}
