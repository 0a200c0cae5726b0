use crate::pty::Pty;

#[test]
fn a_round_is_played_by_keys() {
    let mut pty = Pty::start("--seed 1");
    pty.shows("Options")
        .types("g")
        .shows("Pick six tiles")
        .types("ccccvvvvv")
        .shows("Clock: off")
        .shows("Versus: nobody");
    pty.types("llllss")
        .shows("Choose a target")
        .types("i")
        .shows("is impossible")
        .types("175\r")
        .shows("175 is easy");
    pty.types("\r")
        .shows("No clock")
        .types("100+")
        .shows("= 100, 75 away")
        .types("75\r")
        .shows("You: 10 points");
    pty.types("r")
        .shows("Solution 1 of")
        .types("r")
        .shows("Solution 2 of")
        .types("n")
        .shows("Pick six tiles")
        .shows("You 10");
    pty.types("q").ends();
    pty.shows("After 1 round: you 10");
}

#[test]
fn a_round_is_played_by_mouse() {
    let mut pty = Pty::start("play --seed 1 --seconds 3600");
    pty.clicks("Face up", 17);
    for (tile, row) in [(" 25", 7), (" 50", 7), (" 75", 7), ("100", 7), (" 3 ", 10), (" 6 ", 13)] {
        pty.clicks(tile, row);
    }
    pty.shows("Choose a target")
        .clicks("Difficult", 15)
        .shows("is hard")
        .clicks_at(2, 9)
        .shows("100 is easy");
    pty.clicks("Start", 17).clicks("Hint", 19).shows("one tile is enough");
    for key in [" 75 ", " + ", " 6 ", "Erase", " 25 "] {
        pty.clicks(key, 12);
    }
    pty.shows("= 100, exact")
        .clicks("Hand in", 19)
        .shows("You: 10 points")
        .clicks("Reveal", 19)
        .shows("Solution 1 of 17");
    assert!(pty.clicks("Quit", 23).ends().success());
}
