//! Clients that drop, resend and reconnect, on a server that crashes at any point of its round.

use std::collections::{BTreeMap, VecDeque};

use crate::ConnectionId;
use crate::wire::{Down, View};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::support::{Table, any_command, seeded, sender};

const PEOPLE: [&str; 3] = ["ann", "bob", "cy"];

#[derive(Clone, Debug)]
enum Step {
    Command(usize, Value),
    /// The oldest message on a link, dead or alive, reaches the server.
    Arrive(usize),
    Read(usize),
    /// The client gives up on its link. What it had sent may still arrive, even after the resends.
    Reconnect(usize),
    EndRound,
    Crash {
        after_commit: bool,
    },
}

#[derive(Default)]
struct Client {
    link: usize,
    commands: Vec<Value>,
    /// The `seq` of each acknowledged command, and `None` for each refused one.
    answers: BTreeMap<u64, Option<u64>>,
    view: Option<View>,
}

#[derive(Default)]
struct Link {
    up: VecDeque<Value>,
    down: VecDeque<Value>,
}

struct World {
    table: Table,
    clients: [Client; 3],
    links: Vec<Link>,
}

impl World {
    fn new() -> Self {
        let mut world = Self {
            table: Table::new(3, 3),
            clients: Default::default(),
            links: Vec::new(),
        };
        for who in 0..PEOPLE.len() {
            world.take(Step::Reconnect(who));
        }
        world
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Command(who, command) => {
                self.clients[who].commands.push(command);
                self.transmit(who, self.clients[who].commands.len());
            }
            Step::Arrive(choice) => {
                let busy: Vec<usize> = (0..self.links.len())
                    .filter(|&id| !self.links[id].up.is_empty())
                    .collect();
                if let Some(&id) = busy.get(choice % busy.len().max(1)) {
                    self.table
                        .receive(id as ConnectionId, self.links[id].up.pop_front().unwrap());
                }
            }
            Step::Read(who) => {
                if let Some(message) = self.links[self.clients[who].link].down.pop_front() {
                    self.clients[who].read(message);
                }
            }
            Step::Reconnect(who) => {
                self.clients[who].link = self.links.len();
                self.table
                    .connect(self.links.len() as ConnectionId, PEOPLE[who]);
                self.links.push(Link::default());
                for n in 1..=self.clients[who].commands.len() {
                    if !self.clients[who].answers.contains_key(&(n as u64)) {
                        self.transmit(who, n);
                    }
                }
            }
            Step::EndRound => {
                for (id, messages) in self.table.publish() {
                    self.links[id as usize].down.extend(messages);
                }
            }
            Step::Crash { after_commit } => {
                if after_commit {
                    self.table.save();
                }
                self.table.crash();
                for who in 0..PEOPLE.len() {
                    self.take(Step::Reconnect(who));
                }
            }
        }
    }

    fn transmit(&mut self, who: usize, n: usize) {
        let client = &self.clients[who];
        self.links[client.link]
            .up
            .push_back(json!({ "type": "do", "n": n, "command": client.commands[n - 1] }));
    }

    fn settle(&mut self) {
        while self.links.iter().any(|link| !link.up.is_empty()) {
            self.take(Step::Arrive(0));
        }
        for client in &self.clients {
            self.table.receive(
                client.link as ConnectionId,
                json!({ "type": "look", "at": null }),
            );
        }
        self.take(Step::EndRound);
        for client in &mut self.clients {
            for message in self.links[client.link].down.drain(..) {
                client.read(message);
            }
        }
    }
}

impl Client {
    fn read(&mut self, message: Value) {
        let (n, answer) = match serde_json::from_value(message).unwrap() {
            Down::Snapshot { view, .. } => return self.view = Some(*view),
            Down::Patch { patch, .. } => return patch.apply(self.view.as_mut().unwrap()),
            Down::Ack { n, seq } => (n, Some(seq)),
            Down::Refused { n, .. } => (n, None),
            other => panic!("{other:?}"),
        };
        assert_eq!(self.answers.insert(n, answer), None);
    }
}

fn step() -> impl Strategy<Value = Step> {
    let who = || 0..PEOPLE.len();
    prop_oneof![
        8 => (who(), any_command()).prop_map(|(who, command)| Step::Command(who, command)),
        12 => any::<usize>().prop_map(Step::Arrive),
        12 => who().prop_map(Step::Read),
        2 => who().prop_map(Step::Reconnect),
        5 => Just(Step::EndRound),
        1 => any::<bool>().prop_map(|after_commit| Step::Crash { after_commit }),
    ]
}

proptest! {
    #![proptest_config(seeded(1))]

    #[test]
    fn each_command_applies_once_and_in_order_and_all_end_on_one_board(steps in prop::collection::vec(step(), 0..250)) {
        let mut world = World::new();
        for step in steps {
            world.take(step);
        }
        world.settle();

        let mut acknowledged = BTreeMap::new();
        for (client, person) in world.clients.iter().zip(PEOPLE) {
            prop_assert_eq!(
                client.answers.len(),
                client.commands.len(),
                "every command is answered"
            );
            prop_assert!(client.answers.values().flatten().is_sorted(), "in the order given");
            prop_assert_eq!(client.view.as_ref(), Some(&world.table.view(person)));
            for (&n, seq) in &client.answers {
                acknowledged.extend(seq.map(|seq| (seq, (person, n, client.commands[n as usize - 1].clone()))));
            }
        }

        // The log holds the acknowledged commands and no others, and they add up to what a calm run
        // gives.
        prop_assert_eq!(world.table.log.len(), 1 + acknowledged.len());
        let mut calm = Table::new(3, 3);
        for (seq, (person, n, command)) in acknowledged {
            let entry: Value = serde_json::from_str(&world.table.log[seq as usize]).unwrap();
            prop_assert_eq!(
                (&entry["by"], &entry["origin"]["n"]),
                (&json!(sender(person).member), &json!(n))
            );
            prop_assert_eq!(calm.numbered(person, n, command), Ok(seq));
        }
        world.table.crash();
        prop_assert_eq!(world.table.view("ann"), calm.view("ann"));
        prop_assert_eq!(world.table.sgf(), calm.sgf());
    }
}
