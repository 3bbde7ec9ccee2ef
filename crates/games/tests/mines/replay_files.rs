//! Writes one game in each format of replay. The corpus has the real programs' own files.

use boardroom_games::Point;
use boardroom_games::mines::Layout;

/// A code of RAWVF, at a time in milliseconds and a place in pixels.
pub(crate) struct Event {
    pub time: u32,
    pub code: &'static str,
    pub x: u16,
    pub y: u16,
}

/// Each line of a script is a time, some codes and a cell: `250 lc lr 3,4`.
pub(crate) fn events(script: &'static str) -> Vec<Event> {
    let mut events = Vec::new();
    for line in script.lines() {
        let words: Vec<_> = line.split_whitespace().collect();
        let [time, ref codes @ .., cell] = words[..] else {
            continue;
        };
        let (column, row) = cell.split_once(',').unwrap();
        let [x, y] = [column, row].map(|line| 16 * line.parse::<u16>().unwrap() + 8);
        let time = time.parse().unwrap();
        events.extend(codes.iter().map(|&code| Event { time, code, x, y }));
    }
    events
}

/// The number that EVF and RMV give an event.
fn number(event: &Event) -> u8 {
    let codes = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];
    1 + codes.iter().position(|&code| code == event.code).unwrap() as u8
}

fn sides(layout: &Layout) -> [u8; 2] {
    [
        layout.setup().size().width(),
        layout.setup().size().height(),
    ]
}

fn mine_count(layout: &Layout) -> [u8; 2] {
    (layout.setup().mines() as u16).to_be_bytes()
}

fn mine_list(layout: &Layout, pair: fn(Point) -> [u8; 2]) -> Vec<u8> {
    let pairs = layout.mines().flat_map(pair);
    mine_count(layout).into_iter().chain(pairs).collect()
}

pub(crate) fn rawvf(header: &str, layout: &Layout, events: &[Event]) -> Vec<u8> {
    let [width, height] = sides(layout);
    let board = layout.rows().join("\n").replace('.', "0");
    let mut text = format!(
        "Player: Ann\nWidth: {width}\nHeight: {height}\n{header}\nBoard:\n{board}\nEvents:\n"
    );
    for Event { time, code, x, y } in events {
        text += &format!("{:.3} {code} ({x} {y})\n", f64::from(*time) / 1000.0);
    }
    text.into_bytes()
}

pub(crate) fn avf(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let mut file = vec![52, 1, 2, 3, 4, 6];
    file.extend(sides(layout).map(|side| side - 1));
    file.extend(mine_list(layout, |mine| {
        [mine.row() + 1, mine.column() + 1]
    }));
    file.extend(b"\x09\x7F\x09[3|B4T1.00]\x09\x09");
    for event in events {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(number(event)) - 1];
        let [x, y] = [event.x, event.y].map(u16::to_be_bytes);
        let seconds = (event.time / 1000 + 1) as u8;
        let hundredths = (event.time % 1000 / 10) as u8;
        file.extend([code, x[0], seconds, x[1], hundredths, y[0], 0, y[1]]);
    }
    file.extend([0; 8]);
    file.extend(b"\rAnn\rMinesweeper Arbiter 0.52.3");
    file
}

pub(crate) fn evf(version: u8, layout: &Layout, events: &[Event]) -> Vec<u8> {
    let [width, height] = sides(layout);
    let mut file = vec![version, 0];
    file.extend((version >= 3).then_some(0));
    file.extend([height, width]);
    file.extend(mine_count(layout));
    file.push(16);
    file.extend(vec![0; if version < 4 { 7 } else { 26 }]);
    file.extend(b"Tests\0Ann\0");
    file.extend(vec![0; [5, 5, 6, 6, 4][usize::from(version)]]);
    for cells in layout.rows().concat().as_bytes().chunks(8) {
        let bits = (0..)
            .zip(cells)
            .map(|(bit, &cell)| u8::from(cell == b'*') << (7 - bit));
        file.push(bits.sum());
    }
    if version < 4 {
        for event in events {
            file.push(number(event));
            file.extend(&event.time.to_be_bytes()[1..]);
            file.extend([event.x, event.y].map(u16::to_be_bytes).concat());
        }
    } else {
        file.extend([0, 0]);
        let [mut time, mut x, mut y] = [0_u16; 3];
        for event in events {
            file.push(255);
            file.extend((event.time as u16 - time).to_be_bytes());
            file.extend([number(event), 0]);
            let change = [event.x.wrapping_sub(x), event.y.wrapping_sub(y)];
            file.extend(change.map(u16::to_be_bytes).concat());
            [time, x, y] = [event.time as u16, event.x, event.y];
        }
    }
    file.push(0);
    file
}

pub(crate) fn rmv(version: u8, layout: &Layout, events: &[Event]) -> Vec<u8> {
    let player = b"\0\x01\x03Ann".to_vec();
    let mines = mine_list(layout, |mine| [mine.column(), mine.row()]);
    let board = [&[0; 4][..], &sides(layout), &mines].concat();
    let properties = vec![0, 0, 0, 0, 0, 0, 16];
    let mut sections = vec![Vec::new(), player, board, Vec::new(), properties];
    // Version 1 starts with the result, and version 2 ends with extensions.
    sections.insert(if version == 1 { 0 } else { 5 }, Vec::new());

    let mut file = [b"*rmv\0", &[version][..]].concat();
    file.extend(vec![0; if version == 1 { 4 } else { 6 }]);
    for section in &sections {
        file.extend((section.len() as u16).to_be_bytes());
    }
    file.extend([0; 6]);
    file.extend(sections.concat());
    let [left, top] = if version == 1 { [12, 56] } else { [0, 0] };
    for event in events {
        file.push(number(event));
        file.extend(&event.time.to_be_bytes()[1..]);
        file.push(0);
        file.extend(
            [event.x + left, event.y + top]
                .map(u16::to_be_bytes)
                .concat(),
        );
    }
    file.push(17);
    file
}

/// As Minesweeper Clone wrote it before it shuffled the bits. It has only the three usual levels.
pub(crate) fn old_mvf(layout: &Layout, events: &[Event]) -> Vec<u8> {
    let mut file = sides(layout).to_vec();
    file.extend(mine_list(layout, |mine| [mine.column(), mine.row()]));
    file.extend([0, 0]);
    let mut buttons = 0;
    for event in events {
        buttons ^= [0, 1, 1, 4, 4, 2, 2][usize::from(number(event)) - 1];
        file.extend([
            (event.time / 1000) as u8,
            (event.time % 1000 / 10) as u8,
            buttons,
        ]);
        file.extend([event.x, event.y].map(u16::to_be_bytes).concat());
        file.push(0);
    }
    file.extend([255; 3]);
    file.extend(format!("{:100}\0{:20}\0", "Ann", "checksum").bytes());
    file
}
